use leptos::prelude::*;

use crate::platform::typing::tidy;
use crate::reactive::effect;
use crate::text::compose;

/// A field that passes on what was typed, [tidied](tidy), and says so if it was refused.
#[component]
pub fn TextField(
    label: Signal<String>,
    value: Signal<String>,
    /// Answers whether the text was accepted.
    on_change: Callback<String, bool>,
    complaint: Signal<String>,
) -> impl IntoView {
    let refused = RwSignal::new(false);
    // A value set from elsewhere replaces the refused text.
    effect(move || {
        value.get();
        refused.set(false);
    });
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                autocomplete="off"
                aria-label=label
                aria-invalid=compose(move |_| refused.get().to_string())
                prop:value=value
                on:change=move |event| {
                    refused.set(!on_change.run(tidy(&event_target_value(&event))))
                }
            />
            <small class="complaint" role="alert">
                {compose(move |_| if refused.get() { complaint.get() } else { String::new() })}
            </small>
        </label>
    }
}
