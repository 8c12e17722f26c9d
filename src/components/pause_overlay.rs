use leptos::prelude::*;
use snake_session::Intent;

use super::friends::Absentees;
use super::open_dialog::{Dialog, OpenDialog};
use super::overlay::Overlay;
use super::ui::{Button, ToolButton, icon};

use crate::state::Play;
use crate::text::tr;

#[component]
pub fn PauseOverlay() -> impl IntoView {
    let play = expect_context::<Play>();
    let dialog = expect_context::<OpenDialog>();
    let is_waiting = move || !play.missing.read().is_empty();

    view! {
        <Overlay title=tr(|t| t.paused) look="pause">
            <div class="toolbar">
                <ToolButton
                    label=tr(|t| t.use_phone)
                    icon=icon::PHONE
                    word=tr(|t| t.use_phone)
                    on_press=move || dialog.show(Dialog::Phone)
                />
                <ToolButton
                    label=tr(|t| t.settings)
                    icon=icon::SETTINGS
                    word=tr(|t| t.settings)
                    on_press=move || dialog.show(Dialog::Settings)
                />
            </div>
            <div hidden=move || !is_waiting() class="row">
                <Absentees />
                <Button
                    label=tr(|t| t.seat_bots)
                    look="primary"
                    on_press=move || play.send(Intent::SeatBots)
                />
            </div>

            <div class="actions">
                <Button
                    label=tr(|t| t.resume)
                    look="primary"
                    on_press=move || play.send(Intent::Resume)
                    attr:disabled=is_waiting
                />
                <Button label=tr(|t| t.restart) on_press=move || play.send(Intent::Restart) />
                <Button label=tr(|t| t.exit) on_press=move || play.send(Intent::Exit) />
            </div>
        </Overlay>
    }
}
