use leptos::prelude::*;

/// A field for a name or a title, which is kept as it is typed.
#[component]
pub fn LabelField(
    label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    most_chars: usize,
    #[prop(into)] on_input: Callback<String>,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                dir="auto"
                autocomplete="off"
                maxlength=most_chars
                prop:value=value
                on:input:target=move |event| on_input.run(event.target().value())
            />
        </label>
    }
}
