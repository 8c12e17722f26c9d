use leptos::prelude::document;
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
