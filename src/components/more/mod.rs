//! The rules of the next game, and what has no place on the first screen.

mod advanced;
mod board_select;
mod pace_editor;
mod text_field;
mod twists;

use leptos::prelude::*;
use snake_session::setup::Setting;
use snake_session::{Dialog, Intent, Way};

use super::sprints::SprintSelect;
use super::ui::{Button, Card, ChoiceSelect, icon};
use crate::platform::focus;
use crate::state::{Choices, sending, setting, use_send};
use crate::text::tr;
use advanced::Advanced;
pub use board_select::BoardSelect;
pub use text_field::TextField;
use twists::TwistPicker;

#[component]
pub fn More() -> impl IntoView {
    let (Choices { setup, .. }, send) = (expect_context(), use_send());
    // Closing at once would hide the complaint about what was just typed.
    let done = move || {
        focus::leave_field();
        queue_microtask(move || {
            if !focus::first_invalid_field() {
                send(Intent::Close);
            }
        });
    };

    view! {
        <Show when=move || setup.get().classic.is_none()>
            <TwistPicker setup />
            <div class="columns narrow">
                <BoardSelect setup on_change=setting(Setting::Board) />
                <ChoiceSelect
                    label=tr(|t| t.food_count)
                    value=move || setup.get().food
                    on_change=setting(Setting::Food)
                />
            </div>
            <SprintSelect />
        </Show>
        <div class="columns">
            <Card
                icon=icon::PALETTE
                title=tr(|t| t.wardrobe)
                note=tr(|t| t.wardrobe_note)
                on_press=sending(Intent::Open(Dialog::Wardrobe))
            />
            <Card
                icon=icon::EYE
                title=tr(|t| t.watch)
                note=tr(|t| t.watch_note)
                on_press=sending(Intent::Play(Way::Watch))
            />
            <Card
                icon=icon::PENCIL
                title=tr(|t| t.challenges.editor)
                note=tr(|t| t.challenges.editor_note)
                on_press=sending(Intent::Open(Dialog::Editor))
            />
        </div>
        <Advanced setup />
        <div class="actions">
            <Button label=tr(|t| t.done) look="primary" on_press=done />
        </div>
    }
}
