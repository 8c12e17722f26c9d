//! The rules of the next game, and what has no place on the first screen.

mod advanced;
mod board_select;
mod pace_editor;
mod sprints;
mod text_field;
mod twists;

use leptos::prelude::*;
use snake_session::setup::{Setting, Setup};
use snake_session::{Dialog, Intent, Way, trial};

use super::ui::{Button, ChoiceSelect, icon};
use crate::platform::focus;
use crate::state::{Choices, sending, setting, use_send};
use crate::text::tr;
use advanced::Advanced;
pub use board_select::BoardSelect;
use sprints::SprintPicker;
pub use text_field::TextField;
use twists::TwistPicker;

#[component]
pub fn Modes() -> impl IntoView {
    let (Choices { setup, .. }, send) = (expect_context(), use_send());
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
                label=tr(|t| t.wardrobe)
                icon=icon::PALETTE
                on_press=sending(Intent::Open(Dialog::Wardrobe))
            />
            <Button label=tr(|t| t.watch) icon=icon::EYE on_press=sending(Intent::Play(Way::Watch)) />
            <Button
                label=tr(|t| t.challenges.editor)
                icon=icon::PENCIL
                on_press=sending(Intent::Open(Dialog::Editor))
            />
        </nav>
        <Show when=move || setup.get().classic.is_none()>
            <TwistPicker setup />
            <SprintPicker />
            <MedalTerms setup />
            <div class="columns narrow">
                <BoardSelect setup on_change=setting(Setting::Board) />
                <ChoiceSelect
                    label=tr(|t| t.food_count)
                    value=move || setup.get().food
                    on_change=setting(Setting::Food)
                />
            </div>
        </Show>
        <Advanced setup />
        <div class="actions">
            <Button
                label=tr(|t| t.play_match)
                icon=icon::PLAY
                look="primary"
                on_press=move || leave_by(Intent::Start)
            />
            <Button label=tr(|t| t.shuffle) on_press=move || leave_by(Intent::Shuffle) />
            <Button label=tr(|t| t.done) on_press=move || leave_by(Intent::Close) />
        </div>
    }
}

/// Where medals are won, and a way there from any other board or pace.
#[component]
fn MedalTerms(setup: Signal<Setup>) -> impl IntoView {
    view! {
        <div class="row terms">
            <small>{tr(|t| t.medal_terms)}</small>
            <Show when=move || !trial::is_open_to(setup.get())>
                <Button
                    label=tr(|t| t.play_for_medals)
                    on_press=sending(Intent::PlayForMedals)
                />
            </Show>
        </div>
    }
}
