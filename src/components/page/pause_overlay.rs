use leptos::prelude::*;
use snake_session::intent::{GameIntent, Navigation};
use snake_session::route::Dialog;

use super::overlay::Overlay;
use crate::components::friends::MissingPlayers;
use crate::components::ui::{Button, ToolButton, icon};
use crate::state::{PlayersContext, sending, use_players};
use crate::text::tr;

#[component]
pub fn PauseOverlay() -> impl IntoView {
    let PlayersContext { missing, .. } = use_players();
    let is_waiting = move || !missing.read().is_empty();

    view! {
        <Overlay title=tr("play-paused") look="pause">
            <div class="toolbar">
                <ToolButton
                    label=tr("menu-use-phone")
                    icon=icon::PHONE
                    word=tr("menu-use-phone")
                    on_press=sending(Navigation::Open(Dialog::Phone))
                />
                <ToolButton
                    label=tr("menu-settings")
                    icon=icon::SETTINGS
                    word=tr("menu-settings")
                    on_press=sending(Navigation::Open(Dialog::Settings))
                />
            </div>
            <div hidden=move || !is_waiting() class="row">
                <MissingPlayers />
                <Button
                    label=tr("party-seat-bots")
                    look="primary"
                    on_press=sending(GameIntent::SeatBots)
                />
            </div>

            <div class="actions">
                <Button
                    label=tr("button-resume")
                    look="primary"
                    on_press=sending(GameIntent::Resume)
                    attr:disabled=is_waiting
                />
                <Button label=tr("button-restart") on_press=sending(GameIntent::Restart) />
                <Button label=tr("button-exit") on_press=sending(Navigation::Back) />
            </div>
        </Overlay>
    }
}
