use gloo_file::futures::read_as_text;
use gloo_file::{Blob, File, ObjectUrl};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use snake_session::progress::iso_date;
use snake_session::store::{ImportError, ImportSummary, MAX_IMPORT_BYTES};
use web_sys::HtmlInputElement;

use crate::components::ui::{Button, LiveText, ScrolledIntoView, SelectedText, icon};
use crate::platform::{device, time};
use crate::state::{SessionHandle, use_session};
use crate::text::{tr, tr_with};

/// Exports everything that is stored to a file, and imports it from one. Some apps' browsers drop a
/// download and tell the page nothing, so both also work with the file's text.
#[component]
pub fn Transfer() -> impl IntoView {
    let session = use_session();
    let (has_exported, set_exported) = signal(false);
    let (shown, show) = signal(None::<String>);
    let on_export = move || {
        set_exported.set(true);
        show.set(None);
    };

    let picker = NodeRef::<html::Input>::new();
    let (outcome, set_outcome) = signal(None);
    let import_file = move |picker: HtmlInputElement| {
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            spawn_local(async move {
                _ = set_outcome.try_set(Some(import(session, file.into()).await))
            });
        }
        // Or picking the same file again would be no change.
        picker.set_value("");
    };
    let pasted = RwSignal::new(String::new());
    let import_text = move || set_outcome.set(Some(session.import(&pasted.get())));
    let report = tr_with(move |t| match outcome.get() {
        Some(Ok(new)) => t.import_report(new),
        Some(Err(error)) => t.import_error(error),
        None => t.get("data-note"),
    });

    view! {
        <h3>{tr("data-title")}</h3>
        <p
            class="hint"
            class:complaint=move || matches!(outcome.get(), Some(Err(_)))
            role="status"
        >
            <LiveText text=report />
        </p>
        <div class="button-row">
            <ExportButton on_export />
            <Button
                label=tr("data-import")
                icon=icon::UPLOAD
                on_press=move || _ = picker.get().map(|picker| picker.click())
            />
            <input
                type="file"
                hidden
                node_ref=picker
                on:change:target=move |event| import_file(event.target())
            />
        </div>
        <details>
            <summary>{tr("data-have-the-text")}</summary>
            <ScrolledIntoView>
                <textarea rows="3" aria-label=tr("data-exported-text") bind:value=pasted />
                <Button
                    label=tr("data-import-text")
                    on_press=import_text
                    attr:disabled=move || pasted.read().is_empty()
                />
            </ScrolledIntoView>
        </details>
        <Show when=move || has_exported.get()>
            <ScrolledIntoView>
                <Button
                    label=tr("data-no-file")
                    look="tab"
                    on_press=move || show.set(Some(session.export()))
                    attr:hidden=move || shown.read().is_some()
                />
                {move || shown.get().map(|text| view! { <SelectedText text /> })}
            </ScrolledIntoView>
        </Show>
    }
}

/// Downloads everything that is stored, as one file.
#[component]
pub fn ExportButton(#[prop(into)] on_export: Callback<()>) -> impl IntoView {
    let session = use_session();
    let export = move || {
        let file = Blob::new_with_options(session.export().as_str(), Some("application/json"));
        let name = format!("snake-{}.json", iso_date(time::wall_time().local_day()));
        device::download(ObjectUrl::from(file), &name);
        on_export.run(());
    };
    view! {
        <Button label=tr("data-export") icon=icon::DOWNLOAD on_press=export attr:data-once="" />
    }
}

async fn import(session: SessionHandle, file: File) -> Result<ImportSummary, ImportError> {
    if file.size() > MAX_IMPORT_BYTES as u64 {
        return Err(ImportError::TooLarge);
    }
    let text = read_as_text(&file)
        .await
        .map_err(|_| ImportError::Damaged)?;
    session.import(&text)
}
