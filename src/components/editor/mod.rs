//! Drawing a challenge of one's own.

mod canvas;
mod drafts;
mod link;
mod palette;
mod rules_form;
mod text_form;

use std::sync::Arc;

use leptos::ev::KeyboardEvent;
use leptos::prelude::*;
use snake_core::{Fault, Sheet};
use snake_session::Intent;
use snake_session::editor::{Edit, Editor, Tool};

use super::ui::{Button, ToolButton, icon};
use crate::platform::focus;
use crate::state::{Library, use_send};
use crate::text::{tr, tr_with};
use canvas::Canvas;
use drafts::Drafts;
pub use link::ChallengeLink;
use palette::Palette;
use rules_form::RulesForm;
use text_form::TextForm;

/// The draft in hand, as context.
#[derive(Clone, Copy)]
struct Draft {
    send: Callback<Intent>,
    sheet: Memo<Arc<Sheet>>,
    faults: Memo<Vec<Fault>>,
}

impl Draft {
    fn edit(self, edit: Edit) {
        self.send.run(Intent::Edit(edit));
    }

    fn change(self, change: impl FnOnce(&mut Sheet)) {
        let mut sheet = Sheet::clone(&self.sheet.get_untracked());
        change(&mut sheet);
        self.edit(Edit::Change(Box::new(sheet)));
    }
}

#[component]
pub fn ChallengeEditor() -> impl IntoView {
    let Library { editor, .. } = expect_context();
    // The editor may close a moment before this view goes.
    let sheet = Memo::new(move |before: Option<&Arc<Sheet>>| {
        let open = editor.get().map(|editor| editor.sheet.clone());
        open.or(before.cloned())
            .unwrap_or_else(|| Editor::first_sheet().into())
    });
    let faults = Memo::new(move |_| sheet.read().drawing.faults());
    let draft = Draft {
        send: Callback::new(use_send()),
        sheet,
        faults,
    };
    provide_context(draft);

    let (tool, set_tool) = signal(Tool::default());
    let cannot = move |can: fn(&Editor) -> bool| move || !editor.get().is_some_and(|it| can(&it));
    let is_unplayable = move || {
        faults
            .read()
            .iter()
            .any(|it| !matches!(it, Fault::SealedOff(_)))
    };
    let verdict = tr_with(move |t| match faults.read().first() {
        Some(&fault) => t.fault(fault, &sheet.read().drawing),
        None => <[_; 2]>::from((t.challenges.tool)(tool.get())).join(" · "),
    });
    let shortcut = move |event: KeyboardEvent| {
        let is_command =
            (event.ctrl_key() || event.meta_key()) && !focus::is_on("[type=text], textarea");
        match event.key().to_ascii_lowercase().as_str() {
            "z" if is_command && !event.shift_key() => draft.edit(Edit::Undo),
            "z" | "y" if is_command => draft.edit(Edit::Redo),
            _ => return,
        }
        event.prevent_default();
    };
    let shortcuts = window_event_listener(leptos::ev::keydown, shortcut);
    on_cleanup(move || shortcuts.remove());

    view! {
        <div class="workshop">
            <div class="easel">
                <Canvas tool />
                <p
                    class="hint"
                    class:faulty=move || !faults.read().is_empty()
                    role="status"
                    prop:textContent=verdict
                />
            </div>
            <div class="bench">
                <Palette tool on_pick=move |picked: Tool| set_tool.set(picked) />
                <RulesForm />
                <ChallengeLink />
                <Drafts />
                <TextForm />
            </div>
        </div>
        <div class="actions">
            <ToolButton
                label=tr(|t| t.challenges.undo)
                word=tr(|t| t.challenges.undo)
                icon=icon::UNDO
                on_press=move || draft.edit(Edit::Undo)
                attr:disabled=cannot(Editor::can_undo)
            />
            <ToolButton
                label=tr(|t| t.challenges.redo)
                word=tr(|t| t.challenges.redo)
                icon=icon::REDO
                on_press=move || draft.edit(Edit::Redo)
                attr:disabled=cannot(Editor::can_redo)
            />
            <Button
                label=tr(|t| t.challenges.test)
                icon=icon::PLAY
                look="primary"
                on_press=move || draft.edit(Edit::Test)
                attr:disabled=is_unplayable
            />
        </div>
    }
}
