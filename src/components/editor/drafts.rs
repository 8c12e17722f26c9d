//! Going from one draft to another.

use leptos::html;
use leptos::prelude::*;
use snake_core::Sheet;
use snake_session::campaign::{self, Stop};
use snake_session::editor::Edit;
use snake_session::store::RunId;

use super::Draft;
use crate::components::ui::{Button, Item, Select};
use crate::state::Library;
use crate::text::{tr, use_text};

#[component]
pub fn Drafts() -> impl IntoView {
    let (draft, text) = (expect_context::<Draft>(), use_text());
    let library = expect_context::<Library>();
    let in_hand = move || library.editor.get().map(|it| it.id);
    let place = move || {
        library
            .drafts
            .read()
            .iter()
            .position(|it| Some(it.id) == in_hand())
    };
    let drafts = Memo::new(move |_| {
        let item = |(index, sheet): (usize, Option<Sheet>)| {
            Some(Item::new(index, text.get().draft_name(&sheet?)))
        };
        let unsaved = place()
            .is_none()
            .then(|| Item::new("", text.get().challenges.new_draft));
        let stored = library.drafts.get();
        let stored = stored
            .iter()
            .map(|it| it.sheet())
            .enumerate()
            .filter_map(item);
        unsaved.into_iter().chain(stored).collect::<Vec<_>>()
    });
    let load = move |index: String| {
        let id = index
            .parse()
            .ok()
            .and_then(|it: usize| Some(library.drafts.read().get(it)?.id));
        id.into_iter().for_each(|id| draft.edit(Edit::Load(id)));
    };
    let originals = move || {
        let item = |stop: &Stop| Item::new(stop.number, text.get().stop_name(stop));
        [Item::new("", "…")]
            .into_iter()
            .chain(campaign::stops().iter().map(item))
            .collect::<Vec<_>>()
    };
    let remix = move |number: String| {
        if let Some(stop) = number.parse().ok().and_then(campaign::numbered) {
            let mut sheet = Sheet::new(stop.sheet.drawing.clone());
            sheet.title = (text.get().challenges.title_of)(&stop.sheet).into();
            draft.edit(Edit::Adopt(Box::new(sheet)));
        }
    };
    // Deleting cannot be undone, so it takes a press on a second button.
    let (doomed, set_doomed) = signal(None::<RunId>);
    let delete = move || {
        view! {
            <Button
                label=tr(|t| t.challenges.delete)
                on_press=move || set_doomed.set(in_hand())
                attr:disabled=move || place().is_none()
            />
        }
    };
    let confirm = NodeRef::<html::Button>::new();
    Effect::new(move || {
        if let Some(button) = confirm.get() {
            _ = button.focus();
        }
    });

    view! {
        <div class="pairs">
            <Select
                label=tr(|t| t.challenges.drafts)
                items=drafts
                value=move || place().map(|it| it.to_string()).unwrap_or_default()
                on_change=load
            />
            <Select
                label=tr(|t| t.challenges.remix)
                items=originals
                // It goes back to its dots with each new draft.
                value=move || in_hand().map(|_| String::new()).unwrap_or_default()
                on_change=remix
            />
            <Button label=tr(|t| t.challenges.new_draft) on_press=move || draft.edit(Edit::New) />
            <Show when=move || doomed.get() == in_hand() fallback=delete>
                <Button
                    label=tr(|t| t.challenges.really_delete)
                    node_ref=confirm
                    on_press=move || draft.edit(Edit::Delete)
                />
            </Show>
        </div>
    }
}
