use leptos::prelude::*;
use leptos::task::spawn_local;

use super::button::Button;
use crate::platform::address;
use crate::text::tr_with;

/// Loads the page again, as the host's newest release.
#[component]
pub fn ReloadButton(#[prop(optional)] look: &'static str) -> impl IntoView {
    let (is_updating, set_updating) = signal(false);
    let label = tr_with(move |t| {
        if is_updating.get() {
            t.get("button-updating")
        } else {
            t.get("button-reload")
        }
    });
    let reload = move || {
        set_updating.set(true);
        spawn_local(address::update_and_reload());
    };

    view! { <Button label look on_press=reload attr:disabled=is_updating /> }
}
