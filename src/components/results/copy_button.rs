use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::components::ui::{Button, icon};
use crate::platform::device;
use crate::text::tr;

/// Where the clipboard is missing or refuses, the text shows, to copy by hand.
#[component]
pub fn CopyButton(
    label: Signal<String>,
    text: Signal<String>,
    #[prop(optional)] always_shows_text: bool,
) -> impl IntoView {
    let (has_copied, set_has_copied) = signal(None::<bool>);
    let copy = move || {
        let text = text.get();
        // The button may be gone by the time that the clipboard answers.
        spawn_local(async move { _ = set_has_copied.try_set(Some(device::copy(&text).await)) });
    };
    let label = tr(move |t| match has_copied.get() {
        Some(true) => t.copied.into(),
        _ => label.get(),
    });

    view! {
        <Button label icon=icon::COPY look="tab" on_press=copy />
        <textarea
            hidden=move || !always_shows_text && has_copied.get() != Some(false)
            readonly
            rows="3"
            aria-label=tr(|t| t.share_label)
            prop:value=text
            on:focus:target=|event| event.target().select()
        />
    }
}
