use leptos::prelude::*;

use super::dialogs::{Dialog, OpenDialog};
use super::ui::{Button, Overlay, ToolButton, icon};
use crate::play::Play;
use crate::reactive::context;
use crate::text::tr;

#[component]
pub fn PauseOverlay() -> impl IntoView {
    let play = context::<&Play>();
    let dialog = context::<OpenDialog>();
    view! {
        <Overlay title=tr(|t| t.paused) look="pause">
            <div class="toolbar">
                <ToolButton
                    label=tr(|t| t.use_phone)
                    icon=icon::PHONE
                    on_press=move || dialog.show(Dialog::Phone)
                />
                <ToolButton
                    label=tr(|t| t.settings)
                    icon=icon::SETTINGS
                    on_press=move || dialog.show(Dialog::Settings)
                />
            </div>
            <div class="actions">
                <Button label=tr(|t| t.resume) look="primary" on_press=move || play.resume() />
                <Button label=tr(|t| t.restart) on_press=move || play.restart() />
                <Button label=tr(|t| t.exit) on_press=move || play.exit() />
            </div>
        </Overlay>
    }
}
