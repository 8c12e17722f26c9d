use leptos::prelude::document;
use web_sys::HtmlElement;

/// Focuses `element` only if nothing has the focus, as happens when the focused control goes away.
pub fn adopt(element: &HtmlElement) {
    if document()
        .active_element()
        .is_none_or(|active| active.tag_name() == "BODY")
    {
        _ = element.focus();
    }
}
