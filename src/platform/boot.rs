//! The screen in `index.html` that shows before the page is ready, and again if it breaks.

use leptos::prelude::document;

fn set_state(state: &str) {
    if let Some(screen) = document().get_element_by_id("boot") {
        _ = screen.set_attribute("data-state", state);
    }
}

pub fn hide_loading() {
    set_state("done");
}

pub fn show_panics() {
    std::panic::set_hook(Box::new(|panic| {
        web_sys::console::error_1(&panic.to_string().into());
        set_state("failed");
    }));
}
