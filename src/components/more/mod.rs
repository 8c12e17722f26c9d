//! The rules of the next game, and what has no place on the first screen.

mod advanced;
mod board_select;
mod pace_editor;
mod text_field;
mod twists;

use leptos::prelude::*;
use snake_session::Intent;
use snake_session::editor::Edit;

use super::open_dialog::{Dialog, OpenDialog};
use super::results::TodaysDaily;
use super::sprints::SprintSelect;
use super::ui::{Button, Card, ChoiceSelect, icon};
use crate::platform::focus;
use crate::state::Play;
use crate::text::tr;
use advanced::Advanced;
pub use board_select::BoardSelect;
pub use text_field::TextField;
pub use twists::{TwistPicker, twist_picture};

#[component]
pub fn More() -> impl IntoView {
    let play = expect_context::<Play>();
    let dialog = expect_context::<OpenDialog>();
    let setup = play.setup;
    // Closing at once would hide the complaint about what was just typed.
    let done = move || {
        focus::leave_field();
        queue_microtask(move || {
            if !focus::first_invalid_field() {
                dialog.close();
            }
        });
    };

    view! {
        <Show when=move || setup.get().classic.is_none()>
            <TwistPicker />
            <div class="columns narrow">
                <BoardSelect />
                <ChoiceSelect
                    label=tr(|t| t.food_count)
                    value=move || setup.get().food
                    on_change=move |food| play.change_setup(|it| it.food = food)
                />
            </div>
            <SprintSelect />
        </Show>
        <div class="columns">
            <Card
                icon=icon::PALETTE
                title=tr(|t| t.wardrobe)
                note=tr(|t| t.wardrobe_note)
                on:click=move |_| dialog.show(Dialog::Wardrobe)
            />
            <Card
                icon=icon::EYE
                title=tr(|t| t.watch)
                note=tr(|t| t.watch_note)
                on:click=move |_| play.send(Intent::Watch)
            />
            <Card
                icon=icon::PENCIL
                title=tr(|t| t.challenges.editor)
                note=tr(|t| t.challenges.editor_note)
                on:click=move |_| play.send(Intent::Edit(Edit::Open))
            />
        </div>
        <TodaysDaily />
        <Advanced />
        <div class="actions">
            <Button label=tr(|t| t.done) look="primary" on_press=done />
        </div>
    }
}
