use leptos::html;
use leptos::prelude::*;

use crate::text::tr;

/// A text to copy by hand, where the browser would not hand it over. It is selected already.
#[component]
pub fn SelectedText(#[prop(into)] text: Signal<String>) -> impl IntoView {
    let field = NodeRef::<html::Textarea>::new();
    Effect::new(move || {
        if let Some(field) = field.get() {
            // Setting the value drops the selection, so the two go together.
            field.set_value(&text.get());
            field.select();
        }
    });
    field.on_load(|field| _ = field.focus());

    view! {
        <textarea
            readonly
            rows="3"
            aria-label=tr("share-text")
            node_ref=field
            on:focus:target=|event| event.target().select()
        />
    }
}
