//! Drawing a challenge of one's own.
//!
//! May use: `board`, `friends`, `modes`, `results`, `ui`.

mod canvas;
mod drafts;
mod drawn_tiles;
mod link;
mod palette;
mod rules_form;
mod solvability;
mod text_form;
mod viewport;

pub use link::ChallengeLink;

use std::sync::Arc;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use snake_core::{Fault, Sheet, SheetError};
use snake_session::editor::{DraftEditor, EditorIntent, EditorTool, Solvability};
use snake_session::intent::Intent;
use snake_session::store::RunId;

use crate::components::ui::{Button, LiveText, ToolButton, icon};
use crate::platform::{focus, typing};
use crate::state::{EditorContext, use_editor, use_send};
use crate::text::{Explained, Named, tr, tr_with};
use canvas::Canvas;
use drafts::Drafts;
use palette::Palette;
use rules_form::RulesForm;
use solvability::SolvabilityLine;
use text_form::TextForm;

/// The draft that is open in the editor, provided as context.
#[derive(Clone, Copy)]
struct OpenDraft {
    send: Callback<Intent>,
    editor: Memo<Arc<DraftEditor>>,
    sheet: Memo<Arc<Sheet>>,
    mistake: Memo<Option<SheetError>>,
    faults: Memo<Vec<Fault>>,
}

impl OpenDraft {
    fn edit(self, edit: EditorIntent) {
        self.send.run(Intent::Edit(edit));
    }

    fn change(self, change: impl FnOnce(&mut Sheet)) {
        let mut sheet = Sheet::clone(&self.sheet.get_untracked());
        change(&mut sheet);
        self.edit(EditorIntent::Change(Box::new(sheet)));
    }
}

fn use_draft() -> OpenDraft {
    expect_context()
}

#[component]
pub fn ChallengeEditor() -> impl IntoView {
    let EditorContext { editor, .. } = use_editor();
    // The editor may close a moment before this view goes.
    let editor = Memo::new(move |before: Option<&Arc<DraftEditor>>| {
        (editor.get().or(before.cloned()))
            .unwrap_or_else(|| DraftEditor::blank(RunId::default()).into())
    });
    let sheet = Memo::new(move |_| editor.read().sheet.clone());
    let faults = Memo::new(move |_| sheet.read().drawing.faults());
    let draft = OpenDraft {
        send: Callback::new(use_send()),
        editor,
        sheet,
        mistake: Memo::new(move |_| editor.read().mistake()),
        faults,
    };
    provide_context(draft);
    let (picked, set_tool) = signal(EditorTool::default());
    let tool = Signal::derive(move || {
        Some(picked.get())
            .filter(|tool| tool.suits(&sheet.read().drawing))
            .unwrap_or_default()
    });

    let is_unplayable = move || {
        let is_fatal = |fault: &Fault| !matches!(fault, Fault::SealedOff(_) | Fault::OutOfReach);
        faults.read().iter().any(is_fatal) || draft.mistake.read().is_some()
    };
    let shortcut = move |event: KeyboardEvent| {
        let is_command =
            (event.ctrl_key() || event.meta_key()) && !focus::is_on("[type=text], textarea");
        match typing::key_name(&event).as_str() {
            "z" if is_command && !event.shift_key() => draft.edit(EditorIntent::Undo),
            "z" | "y" if is_command => draft.edit(EditorIntent::Redo),
            _ => return,
        }
        event.prevent_default();
    };
    let shortcuts = window_event_listener(leptos::ev::keydown, shortcut);
    on_cleanup(move || shortcuts.remove());

    view! {
        <div class="editor-layout">
            <div class="easel">
                <Canvas tool />
                <SolvabilityLine />
                <Status tool />
            </div>
            <div class="bench">
                <Palette tool on_pick=move |picked: EditorTool| set_tool.set(picked) />
                <RulesForm />
                <ChallengeLink />
                <Drafts />
                <TextForm />
            </div>
        </div>
        <div class="actions">
            <ToolButton
                label=tr("button-undo")
                word=tr("button-undo")
                icon=icon::UNDO
                on_press=move || draft.edit(EditorIntent::Undo)
                attr:data-repeats=""
                attr:disabled=move || !editor.read().can_undo()
            />
            <ToolButton
                label=tr("button-redo")
                word=tr("button-redo")
                icon=icon::REDO
                on_press=move || draft.edit(EditorIntent::Redo)
                attr:data-repeats=""
                attr:disabled=move || !editor.read().can_redo()
            />
            <Button
                label=tr("editor-test")
                icon=icon::PLAY
                look="primary"
                on_press=move || draft.edit(EditorIntent::Test)
                attr:disabled=is_unplayable
            />
        </div>
    }
}

/// The line under the board: what is wrong, or else what has just happened, or what the tool does.
#[component]
fn Status(tool: Signal<EditorTool>) -> impl IntoView {
    let OpenDraft {
        editor,
        sheet,
        mistake,
        faults,
        ..
    } = use_draft();
    let EditorContext { solvability, .. } = use_editor();
    let is_faulty =
        move || editor.read().is_unsaved || mistake.read().is_some() || !faults.read().is_empty();
    let line = tr_with(move |t| {
        let editor = editor.get();
        let deleted = editor.deleted_draft();
        match (deleted, mistake.get(), faults.read().first()) {
            _ if editor.is_unsaved => t.get("editor-not-saved"),
            (Some(deleted), ..) => t.format(
                "editor-deleted",
                &[("name", &t.or_untitled(&deleted.sheet.title))],
            ),
            (_, Some(mistake), _) => t.sheet_error(&mistake),
            (.., Some(&fault)) => t.fault(fault, &sheet.read().drawing),
            _ if let Some(Solvability::TooLarge(limit)) = solvability.get() => {
                t.how_to_shrink(limit)
            }
            _ => format!("{} · {}", tool.get().name(t), tool.get().note(t)),
        }
    });

    view! { <p class="hint" class:faulty=is_faulty role="status"><LiveText text=line /></p> }
}
