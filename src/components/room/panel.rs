use leptos::prelude::*;
use snake_session::intent::{Intent, Navigation, RoomIntent};

use super::parts::{NameAndSkin, RoomInvitation};
use super::removal::{RemovalQuestion, RemovedMembers};
use super::use_room_view;
use crate::components::friends::Members;
use crate::components::ui::{Button, icon};
use crate::state::sending;
use crate::text::tr;

/// The room during a match: who is there, the way in and the way out.
#[component]
pub fn RoomPanel() -> impl IntoView {
    let room = use_room_view()?;

    Some(view! {
        <p class="hint" hidden=move || room.read().own_snake.is_none()>
            {tr("room-stand-in")}
        </p>
        <div class="columns room">
            <div class="choices">
                <Members members=Memo::new(move |_| room.get().info.members) />
                <RemovedMembers room />
                <NameAndSkin />
            </div>
            <div class="choices">
                <RoomInvitation room />
            </div>
        </div>
        <RemovalQuestion room attr:class="actions">
            <Button
                label=tr("button-back")
                icon=icon::PLAY
                look="primary"
                on_press=sending(Navigation::Back)
                attr:autofocus=""
            />
            <Button
                label=tr("room-leave")
                look="wide"
                on_press=sending(Intent::Room(RoomIntent::Leave))
            />
        </RemovalQuestion>
    })
}
