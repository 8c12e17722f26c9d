//! What the browser does to the page: hiding it, leaving it, changing its storage.

use leptos::ev;
use leptos::prelude::*;
use snake_session::Intent;

use crate::state::use_send;

pub fn listen() {
    let send = use_send();
    window_event_listener(ev::visibilitychange, move |_| {
        send(Intent::Hidden(document().hidden()));
    });
    window_event_listener(ev::pagehide, move |_| send(Intent::Closing));
    window_event_listener(ev::blur, move |_| send(Intent::LostFocus));
    window_event_listener(ev::storage, move |_| send(Intent::StorageChanged));
    // A swipe from the edge can end full screen, which moves the board under the player.
    window_event_listener(ev::fullscreenchange, move |_| {
        if document().fullscreen_element().is_none() {
            send(Intent::LostFocus);
        }
    });
}
