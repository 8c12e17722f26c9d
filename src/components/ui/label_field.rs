use leptos::prelude::*;

/// A field for a name or a title, which is kept as it is typed.
#[component]
pub fn LabelField(
    label: Signal<String>,
    #[prop(into)] value: Signal<String>,
    most_chars: usize,
    on_input: impl Fn(String) + 'static,
) -> impl IntoView {
    view! {
        <label class="field">
            <span>{label}</span>
            <input
                type="text"
                autocomplete="off"
                maxlength=most_chars
                prop:value=value
                on:input:target=move |event| on_input(event.target().value())
            />
        </label>
    }
}
