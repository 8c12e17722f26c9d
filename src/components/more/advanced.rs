use leptos::prelude::*;
use snake_core::Classic;
use snake_session::choice::Spelled;
use snake_session::setup::Board;

use super::board_select::BoardSizeField;
use super::pace_editor::PaceEditor;
use crate::components::ui::{Item, Select, Toggle, icon};
use crate::state::Play;
use crate::text::{Named, tr, use_text};

/// What few players want. It starts open if any of it is in use.
#[component]
pub fn Advanced() -> impl IntoView {
    let play = expect_context::<Play>();
    let chosen = play.setup.get_untracked();
    let is_in_use = chosen.classic.is_some()
        || chosen.custom_pace.is_some()
        || chosen.strict_tail
        || !Board::PRESETS.contains(&chosen.board);

    view! {
        <details open=is_in_use>
            <summary>{tr(|t| t.advanced)}</summary>
            <ClassicSelect />
            <Show when=move || play.setup.get().classic.is_none()>
                <div class="columns">
                    <BoardSizeField />
                    <Toggle
                        label=tr(|t| t.strict_tail)
                        note=tr(|t| t.strict_tail_note)
                        icon=icon::RESTART
                        checked=move || play.setup.get().strict_tail
                        on_change=move |on| play.change_setup(|it| it.strict_tail = on)
                    />
                    <PaceEditor />
                </div>
            </Show>
        </details>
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
