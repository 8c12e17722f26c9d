use leptos::prelude::*;
use snake_session::editor::{EditorIntent, Solvability};

use super::use_draft;
use crate::components::ui::{Button, LiveText};
use crate::state::{EditorContext, use_editor};
use crate::text::{tr, tr_with};

/// The result of the solvability check on the puzzle being drawn.
#[component]
pub fn SolvabilityLine() -> impl IntoView {
    let EditorContext { solvability, .. } = use_editor();
    let draft = use_draft();
    let line = tr_with(move |t| {
        solvability
            .get()
            .map(|solvability| t.solvability(solvability))
            .unwrap_or_default()
    });
    let switch = move |label| {
        let on_press = move || draft.edit(EditorIntent::SwitchSolver);
        view! { <Button label look="tab" on_press /> }
    };

    view! {
        <p class="solvability" hidden=move || !draft.sheet.read().drawing.is_puzzle>
            <b role="status"><LiveText text=line /></b>
            <Show when=move || matches!(solvability.get(), Some(Solvability::Searching(1..)))>
                {switch(tr("button-cancel"))}
            </Show>
            <Show when=move || solvability.get() == Some(Solvability::Cancelled)>
                {switch(tr("puzzle-solve"))}
            </Show>
        </p>
    }
}
