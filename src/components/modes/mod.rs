//! Other kinds of game, and the rules of the next one.

mod board_select;
mod mode_cards;
mod pace_editor;
mod text_field;
mod twists;

use leptos::prelude::*;
use snake_core::Classic;
use snake_session::choice::Spelled;

use super::open_dialog::OpenDialog;
use super::results::TodaysDaily;
use super::ui::{Button, ChoiceSelect, Item, Select, Toggle, icon};
use crate::platform::focus;
use crate::state::Play;
use crate::text::{Named, tr, use_text};
use board_select::BoardSelect;
use mode_cards::ModeCards;
use pace_editor::PaceEditor;
use twists::TwistToggles;

#[component]
pub fn Modes() -> impl IntoView {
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
        <ModeCards />
        <TodaysDaily />
        <ClassicSelect />
        <Show when=move || setup.get().classic.is_none()>
            <div class="columns three">
                <BoardSelect />
                <ChoiceSelect
                    label=tr(|t| t.food_count)
                    value=move || setup.get().food
                    on_change=move |food| play.change_setup(|it| it.food = food)
                />
            </div>
            <h3>{tr(|t| t.twists_title)}</h3>
            <div class="columns">
                <TwistToggles />
                <Toggle
                    label=tr(|t| t.strict_tail)
                    note=tr(|t| t.strict_tail_note)
                    icon=icon::RESTART
                    checked=move || setup.get().strict_tail
                    on_change=move |on| play.change_setup(|it| it.strict_tail = on)
                />
                <PaceEditor />
            </div>
        </Show>
        <div class="actions">
            <Button label=tr(|t| t.done) look="primary" on_press=done />
        </div>
    }
}

#[component]
fn ClassicSelect() -> impl IntoView {
    let (play, text) = (expect_context::<Play>(), use_text());
    let classic = move || play.setup.get().classic;
    let items = move || {
        let none = vec![Item::new("", text.get().no_classic)];
        [none, Item::all::<Classic>(text.get())].concat()
    };
    let note = tr(move |t| {
        classic()
            .and_then(|it| it.entry(&t.classic_notes))
            .unwrap_or_default()
    });
    view! {
        <div class="columns">
            <Select
                label=tr(|t| t.classic)
                items
                value=move || classic().spell()
                on_change=move |id: String| play.change_setup(|it| it.classic = Classic::read(&id))
            />
            <p class="hint beside" prop:textContent=note />
        </div>
    }
}
