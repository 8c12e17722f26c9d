//! Going from one draft to another.

use std::sync::Arc;

use leptos::prelude::*;
use snake_core::Sheet;
use snake_session::editor::EditorIntent;
use snake_session::progress::{Campaign, Stage};
use snake_session::route::Dialog;
use snake_session::store::Draft;

use super::use_draft;
use crate::components::ui::{Button, Select, SelectOption};
use crate::state::use_editor;
use crate::text::{tr, use_text};

type ParsedDraft = (Draft, Option<Arc<Sheet>>);

#[component]
pub fn Drafts() -> impl IntoView {
    let draft = use_draft();
    let text = use_text();
    let editor_context = use_editor();
    let position = Memo::new(move |_| {
        let open_id = draft.editor.read().id;
        editor_context
            .drafts
            .read()
            .iter()
            .position(|stored| stored.id == open_id)
    });
    // Every edit brings the list anew, and only a draft that has changed is read again.
    let sheets = Memo::new(move |before: Option<&Vec<ParsedDraft>>| {
        let read = |(index, stored): (usize, &Draft)| {
            let sheet = match before.and_then(|drafts| drafts.get(index)) {
                Some((known, sheet)) if known == stored => sheet.clone(),
                _ if draft.editor.read().is_stored_as(stored) => Some(draft.sheet.get()),
                _ => stored.sheet().map(Arc::new),
            };
            (stored.clone(), sheet)
        };
        editor_context
            .drafts
            .read()
            .iter()
            .enumerate()
            .map(read)
            .collect()
    });
    let drafts = Memo::new(move |_| {
        let item = |(index, (_, sheet)): (usize, &ParsedDraft)| {
            Some(SelectOption::new(
                index,
                text.read().draft_name(sheet.as_ref()?),
            ))
        };
        let unsaved = position
            .get()
            .is_none()
            .then(|| SelectOption::new("", text.read().get("editor-new-draft")));
        let sheets = sheets.read();
        let stored = sheets.iter().enumerate().filter_map(item);
        unsaved.into_iter().chain(stored).collect::<Vec<_>>()
    });
    let load = move |index: String| {
        let id = index
            .parse()
            .ok()
            .and_then(|index: usize| Some(editor_context.drafts.read().get(index)?.id));
        id.into_iter()
            .for_each(|id| draft.edit(EditorIntent::Load(id)));
    };
    let originals = move || {
        let t = text.get();
        let item = |stage: &Stage| {
            SelectOption::new(stage.id(), t.stage_name(stage))
                .under(t.dialog(Dialog::map_of(stage.campaign)))
        };
        Vec::from_iter(
            [SelectOption::new("", "…")]
                .into_iter()
                .chain(our_boards().map(item)),
        )
    };
    let remix = move |id: String| {
        if let Some(stage) = our_boards().find(|stage| stage.id().to_string() == id) {
            let title = text.read().stage_title(stage);
            draft.edit(EditorIntent::RemixStage(
                stage.campaign,
                stage.number,
                title,
            ));
        }
    };
    view! {
        <div class="pairs">
            <Select
                label=tr("editor-drafts")
                items=drafts
                value=move || position.get().map(|index| index.to_string()).unwrap_or_default()
                on_change=load
            />
            <Select
                label=tr("editor-remix")
                items=originals
                value=move || {
                    let stage = draft.editor.read().bare_remix();
                    stage.map(|stage| stage.id().to_string()).unwrap_or_default()
                }
                on_change=remix
            />
            <Button
                label=tr("editor-new-draft")
                on_press=move || draft.edit(EditorIntent::New)
            />
            <Button
                label=tr("editor-delete")
                on_press=move || draft.edit(EditorIntent::Delete)
                attr:data-once=""
                attr:disabled=move || position.get().is_none()
            />
        </div>
    }
}

fn our_boards() -> impl Iterator<Item = &'static Stage> {
    Campaign::ALL.into_iter().flat_map(Campaign::stages)
}
