//! The rules of the next game, and what has no place on the first screen.
//!
//! May use: `board`, `medals`, `ui`.

mod advanced;
mod board_select;
mod difficulty_select;
mod pace_editor;
mod skin_picker;
mod sprints;
mod text_field;
mod twists;

pub use board_select::BoardSelect;
pub use difficulty_select::DifficultySelect;
pub use skin_picker::SkinPicker;
pub use text_field::TextField;

use leptos::prelude::*;
use snake_session::intent::{Intent, MenuIntent, Navigation, SessionIntent};
use snake_session::modes::QuickStart;
use snake_session::progress::can_earn_medals;
use snake_session::route::Dialog;
use snake_session::settings::{GameSetup, SettingChange};

use crate::app_signal::AppSignal;
use crate::components::ui::{Button, ChoiceSelect, icon};
use crate::platform::focus;
use crate::state::{SettingsContext, sending, setting, use_send, use_settings};
use crate::text::{Text, tr, tr_with};
use advanced::Advanced;
use sprints::SprintPicker;
use twists::TwistPicker;

#[component]
pub fn Modes() -> impl IntoView {
    let SettingsContext { setup, .. } = use_settings();
    let send = use_send();
    // Leaving at once would hide the complaint about what was just typed.
    let leave_by = move |intent| {
        focus::leave_field();
        queue_microtask(move || {
            if !focus::first_invalid_field() {
                send(intent);
            }
        });
    };

    view! {
        <nav class="shortcuts">
            <Button
                label=tr("skins-title")
                icon=icon::PALETTE
                on_press=sending(Navigation::Open(Dialog::Skins))
            />
            <Button
                label=tr("button-watch")
                icon=icon::EYE
                on_press=sending(Navigation::Play(QuickStart::Watch))
            />
            <Button
                label=tr("editor-title")
                icon=icon::PENCIL
                on_press=sending(Navigation::Open(Dialog::Editor))
            />
        </nav>
        <Show when=move || setup.get().classic.is_none()>
            <TwistPicker setup />
            <SprintPicker />
            <MedalConditions setup />
            <div class="columns narrow">
                <BoardSelect setup on_change=setting(SettingChange::Board) />
                <ChoiceSelect
                    label=tr("modes-food-count")
                    value=move || setup.get().food
                    on_change=setting(SettingChange::Food)
                />
            </div>
        </Show>
        <Advanced setup />
        <div class="actions">
            <Button
                label=tr("button-play")
                icon=icon::PLAY
                look="primary"
                on_press=move || leave_by(Intent::Menu(MenuIntent::Start))
            />
            <Button
                label=tr("modes-shuffle")
                on_press=move || leave_by(Intent::Menu(MenuIntent::Shuffle))
            />
            <Button label=tr("button-done") on_press=move || leave_by(Intent::Go(Navigation::Back)) />
        </div>
    }
}

/// Where medals are won, and a way there from any other board or pace.
#[component]
fn MedalConditions(setup: AppSignal<GameSetup>) -> impl IntoView {
    view! {
        <div class="row terms">
            <small>{tr_with(Text::medal_terms)}</small>
            <Show when=move || !can_earn_medals(setup.get())>
                <Button
                    label=tr("modes-play-for-medals")
                    on_press=sending(SessionIntent::PlayForMedals)
                />
            </Show>
        </div>
    }
}
