use leptos::html;
use leptos::prelude::*;

use super::Icon;
use crate::reactive::derive;

#[component]
pub fn Button(
    label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] icon: Option<&'static str>,
    /// Extra classes: `primary` or `tab`.
    #[prop(optional)]
    look: &'static str,
    #[prop(optional)] node_ref: NodeRef<html::Button>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class=format!("button {look}")
            node_ref=node_ref
            on:click=move |_| on_press.run(())
        >
            {icon.map(|path| view! { <Icon path /> })}
            <span>{label}</span>
        </button>
    }
}

/// A button that shows only its icon. Clicking it leaves the focus alone, so that Space still pauses.
#[component]
pub fn ToolButton(
    label: Signal<String>,
    #[prop(into)] icon: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    /// Makes it a switch.
    #[prop(optional)]
    pressed: Option<Signal<bool>>,
) -> impl IntoView {
    view! {
        <button
            type="button"
            class="tool"
            aria-label=label
            title=label
            aria-pressed=pressed.map(|pressed| derive(move || pressed.get().to_string()))
            on:mousedown=|event| event.prevent_default()
            on:click=move |_| on_press.run(())
        >
            <Icon path=icon />
        </button>
    }
}
