use leptos::prelude::*;

use super::Icon;

#[component]
pub fn Toggle(
    label: Signal<String>,
    checked: Signal<bool>,
    on_change: Callback<bool>,
    #[prop(optional)] note: Option<Signal<String>>,
    #[prop(optional)] icon: Option<&'static str>,
) -> impl IntoView {
    view! {
        <label class="toggle">
            {icon.map(|path| view! { <Icon path /> })} <span>
                <b>{label}</b>
                <small>{note}</small>
            </span>
            <input
                type="checkbox"
                prop:checked=checked
                on:change=move |event| on_change.run(event_target_checked(&event))
            />
        </label>
    }
}
