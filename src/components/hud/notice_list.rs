use leptos::prelude::*;
use snake_session::Intent;

use crate::components::ui::{ToolButton, icon};
use crate::phone::Room;
use crate::state::Play;
use crate::text::{tr, use_text};

#[component]
pub fn NoticeList() -> impl IntoView {
    let (play, text) = (expect_context::<Play>(), use_text());
    // The gamepad's page hosts no room, and so misses no device.
    let room = use_context::<Room>();
    let lines = move || {
        let name_of = |device| room.map_or_else(String::new, |it| it.name_of(device, text.get()));
        let notices = play.notices.get();
        let lines = notices
            .iter()
            .map(|notice| text.get().notice(notice, name_of));
        lines
            .map(|line| view! { <p prop:textContent=line /> })
            .collect_view()
    };

    view! {
        <div class="notices" hidden=move || play.notices.read().is_empty()>
            <div role="alert">{lines}</div>
            <ToolButton
                label=tr(|t| t.dismiss)
                icon=icon::CLOSE
                on_press=move || play.send(Intent::DismissNotices)
            />
        </div>
    }
}
