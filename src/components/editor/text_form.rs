//! The draft as text, to copy or to paste over.

use leptos::prelude::*;
use leptos::task::spawn_local;
use snake_core::{Sheet, SheetError};
use snake_session::editor::Edit;

use super::Draft;
use crate::components::ui::{Button, icon};
use crate::platform::device;
use crate::text::{tr, tr_with};

#[component]
pub fn TextForm() -> impl IntoView {
    let draft = expect_context::<Draft>();
    // What is pasted stands until it has been opened, so that a mistake in it can be mended.
    let (pasted, set_pasted) = signal(None::<String>);
    let (copied, set_copied) = signal(String::new());
    let shown = move || {
        pasted
            .get()
            .unwrap_or_else(|| draft.sheet.read().to_string())
    };
    let read = Memo::new(move |_| pasted.get().map(|text| text.parse::<Sheet>()));
    let error = move || -> Option<SheetError> { read.get()?.err() };
    let open = move || {
        if let Some(Ok(sheet)) = read.get() {
            set_pasted.set(None);
            draft.edit(Edit::Adopt(Box::new(sheet)));
        }
    };
    let copy = move || {
        let text = shown();
        spawn_local(async move {
            if device::copy(&text).await {
                set_copied.try_set(text);
            }
        });
    };

    view! {
        <details class="as-text">
            <summary>{tr(|t| t.challenges.as_text)}</summary>
            <textarea
                rows="10"
                wrap="off"
                spellcheck="false"
                autocapitalize="off"
                aria-label=tr(|t| t.challenges.as_text)
                aria-invalid=move || error().is_some().to_string()
                prop:value=shown
                on:input:target=move |event| set_pasted.set(Some(event.target().value()))
            />
            <p
                class="complaint"
                role="alert"
                prop:textContent=tr_with(move |t| {
                    error().map(|it| t.sheet_error(&it)).unwrap_or_default()
                })
            />
            <div class="pairs">
                <Button
                    label=tr_with(move |t| {
                        if copied.get() == shown() { t.copied } else { t.challenges.copy_text }
                    })
                    icon=icon::COPY
                    on_press=copy
                />
                <Button
                    label=tr(|t| t.challenges.open_text)
                    on_press=open
                    attr:disabled=move || !matches!(*read.read(), Some(Ok(_)))
                />
            </div>
        </details>
    }
}
