use leptos::prelude::document;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Focuses `element` only if no control has the focus, as happens when the focused control goes away.
pub fn adopt(element: &HtmlElement) {
    if document()
        .active_element()
        .is_none_or(|active| active.matches("body, [data-board]").unwrap_or(false))
    {
        _ = element.focus();
    }
}

/// Focuses the first field whose text was refused, and answers whether there is one.
pub fn first_invalid_field() -> bool {
    let field = document()
        .query_selector("[aria-invalid=true]")
        .ok()
        .flatten();
    field.is_some_and(|field| field.unchecked_ref::<HtmlElement>().focus().is_ok())
}
