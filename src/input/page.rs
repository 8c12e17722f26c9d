//! What the browser does to the page: hiding it, leaving it, opening a replay link in it.

use leptos::ev;
use leptos::prelude::*;

use crate::phone::Room;
use crate::platform::{address, device};
use crate::play::{Mode, Play};

pub fn listen(play: &'static Play, room: &'static Room) {
    device::on_visibility(move |visible| {
        if !visible {
            play.interrupt();
        }
    });
    window_event_listener(ev::pagehide, move |_| play.interrupt());
    window_event_listener(ev::blur, move |_| {
        if !room.is_steering() {
            play.interrupt();
        }
    });

    let open_replay = move || {
        if let Some(code) = address::replay_code() {
            play.start_from_code(&code, Mode::Replay);
        } else if play.mode.read_untracked().is_replay() {
            // The browser's Back button has left the link.
            play.exit();
        }
    };
    untrack(open_replay);
    window_event_listener(ev::hashchange, move |_| open_replay());
}
