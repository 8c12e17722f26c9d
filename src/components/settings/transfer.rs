use gloo_file::futures::{read_as_bytes, read_as_text};
use gloo_file::{Blob, File, ObjectUrl};
use leptos::html;
use leptos::prelude::*;
use leptos::task::spawn_local;
use snake_session::day::iso_date;
use snake_session::store::{ImportError, Imported, MAX_IMPORT_BYTES};
use web_sys::HtmlInputElement;

use crate::components::ui::{Button, Revealed, SelectedText, icon};
use crate::platform::{device, time};
use crate::state::Sender;
use crate::text::{tr, tr_with};

/// Everything that is stored, out to a file and in from one.
#[component]
pub fn Transfer() -> impl IntoView {
    let sender = expect_context::<Sender>();
    // The address of a download must outlive the click that starts it.
    let download = StoredValue::new_local(None::<ObjectUrl>);
    // Some apps' browsers drop a download, and tell the page nothing.
    let (has_exported, set_exported) = signal(false);
    let (shown, show) = signal(None::<String>);
    let export = move || {
        set_exported.set(true);
        show.set(None);
        let file = Blob::new_with_options(sender.export().as_str(), Some("application/json"));
        let url = ObjectUrl::from(file);
        let name = format!("snake-{}.json", iso_date(time::moment().local_day()));
        device::download(&url, &name);
        download.set_value(Some(url));
    };

    let picker = NodeRef::<html::Input>::new();
    let (outcome, set_outcome) = signal(None);
    let import = move |picker: HtmlInputElement| {
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            spawn_local(
                async move { _ = set_outcome.try_set(Some(merge(sender, file.into()).await)) },
            );
        }
        // Or picking the same file again would be no change.
        picker.set_value("");
    };
    let report = tr_with(move |t| match outcome.get() {
        Some(Ok(new)) => t.import_report(new),
        Some(Err(error)) => t.import_error(error),
        None => t.data_note.into(),
    });

    view! {
        <h3>{tr(|t| t.your_data)}</h3>
        <p
            class="hint"
            class:complaint=move || matches!(outcome.get(), Some(Err(_)))
            role="status"
            prop:textContent=report
        />
        <div class="button-row">
            <Button label=tr(|t| t.export) icon=icon::DOWNLOAD on_press=export />
            <Button
                label=tr(|t| t.import)
                icon=icon::UPLOAD
                on_press=move || _ = picker.get().map(|picker| picker.click())
            />
            <input
                type="file"
                hidden
                node_ref=picker
                on:change:target=move |event| import(event.target())
            />
        </div>
        <Show when=move || has_exported.get()>
            <Revealed>
                <Button
                    label=tr(|t| t.no_file)
                    look="tab"
                    on_press=move || show.set(Some(sender.export()))
                    attr:hidden=move || shown.read().is_some()
                />
                {move || shown.get().map(|text| view! { <SelectedText text /> })}
            </Revealed>
        </Show>
    }
}

async fn merge(sender: Sender, file: File) -> Result<Imported, ImportError> {
    if file.size() > MAX_IMPORT_BYTES as u64 {
        return Err(ImportError::TooLarge);
    }
    let text = read_as_text(&file)
        .await
        .map_err(|_| ImportError::Damaged)?;
    // The browser puts this character in place of what it cannot decode.
    if let Some(line) = text
        .lines()
        .position(|it| it.contains(char::REPLACEMENT_CHARACTER))
        && read_as_bytes(&file)
            .await
            .is_ok_and(|it| str::from_utf8(&it).is_err())
    {
        return Err(ImportError::Encoding(line + 1));
    }
    sender.import(&text)
}
