use leptos::prelude::*;

use crate::platform::typing::tidy;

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
    // Leaves what is being typed alone while other settings change.
    let value = Memo::new(move |_| value.get());
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                autocomplete="off"
                aria-label=label
                aria-invalid=move || refused.get().then_some("true")
                prop:value=value
                on:change=move |event| refused.set(!on_change.run(tidy(&event_target_value(&event))))
            />
            <small class="complaint" role="alert">{move || refused.get().then(|| complaint.get())}</small>
        </label>
    }
}
