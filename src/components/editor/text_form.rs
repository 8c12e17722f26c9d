//! The draft as text. What is typed here shows on the board, and what is painted there shows here.

use leptos::html;
use leptos::prelude::*;
use snake_core::{Sheet, SheetError};
use snake_session::editor::EditorIntent;
use wasm_bindgen::JsCast;
use web_sys::InputEvent;

use super::OpenDraft;
use crate::components::ui::{Button, Clipboard, LiveText, icon};
use crate::text::{tr, tr_with};

#[component]
pub fn TextForm() -> impl IntoView {
    let draft @ OpenDraft {
        editor, mistake, ..
    } = super::use_draft();
    let text = Memo::new(move |_| editor.read().text());
    let line_count = Memo::new(move |_| text.read().split('\n').count());
    let line_numbers = move || {
        (1..=line_count.get())
            .map(|line| format!("{line}\n"))
            .collect::<String>()
    };
    let (scrolled, set_scrolled) = signal(0);

    let field = NodeRef::<html::Textarea>::new();
    let select = move |[start, end]: [u32; 2]| {
        if let Some(field) = field.try_get_untracked().flatten() {
            // A browser scrolls to the caret only as the field takes the focus.
            _ = field.blur();
            _ = field.set_selection_range(start, start);
            _ = field.focus();
            _ = field.set_selection_range(start, end);
        }
    };
    let show_mistake = move || {
        mistake
            .get()
            .into_iter()
            .for_each(|mistake| select(range_of(&mistake, &text.get())))
    };
    let write = move |typed: String, event: &InputEvent| {
        // A whole challenge from the clipboard stands alone, wherever the caret was.
        let whole = event.data().filter(|data| {
            event.input_type() == "insertFromPaste" && data.parse::<Sheet>().is_ok()
        });
        let is_pasted = editor.read().is_pasted(&typed);
        draft.edit(whole.map_or(EditorIntent::Write(typed), EditorIntent::Paste));
        if is_pasted {
            show_mistake();
        }
        // The draft's text may not have changed, where the field's has.
        field
            .get()
            .into_iter()
            .filter(|field| field.value() != text.get())
            .for_each(|field| field.set_value(&text.get()));
    };

    let clipboard = Clipboard::new();
    Effect::new(move || {
        if clipboard.has_failed() {
            select([0, u32::MAX]);
        }
    });
    let complaint = tr_with(move |t| {
        mistake
            .get()
            .map(|error| t.sheet_error(&error))
            .unwrap_or_default()
    });

    view! {
        <details class="as-text" open=mistake.read_untracked().is_some()>
            <summary>{tr("editor-as-text")}</summary>
            <div class="numbered">
                <pre aria-hidden="true" style:top=move || format!("{}px", -scrolled.get())>
                    <LiveText text=line_numbers />
                </pre>
                <textarea
                    rows="10"
                    wrap="off"
                    spellcheck="false"
                    autocapitalize="off"
                    aria-label=tr("editor-as-text")
                    aria-invalid=move || mistake.read().is_some().to_string()
                    node_ref=field
                    prop:value=text
                    on:input:target=move |event| {
                        write(event.target().value(), event.unchecked_ref())
                    }
                    on:scroll:target=move |event| set_scrolled.set(event.target().scroll_top())
                />
            </div>
            <p class="complaint" role="alert"><LiveText text=complaint /></p>
            <div class="pairs">
                <Button
                    label=clipboard.label(tr("button-copy"), text.into())
                    icon=icon::COPY
                    on_press=move || clipboard.copy(text.get())
                />
                <Show when=move || mistake.read().is_some()>
                    <Button label=tr("editor-show-mistake") on_press=show_mistake />
                </Show>
            </div>
        </details>
    }
}

/// Where the mistake starts and ends, in the UTF-16 units that a text field counts.
fn range_of(mistake: &SheetError, text: &str) -> [u32; 2] {
    let mut lines = text.split_inclusive('\n');
    let above: String = lines.by_ref().take(mistake.line - 1).collect();
    let beside = lines.flat_map(str::chars).take(mistake.column - 1);
    let start: usize = above.chars().chain(beside).map(char::len_utf16).sum();
    [start, start + mistake.found.encode_utf16().count()].map(|offset| offset as u32)
}
