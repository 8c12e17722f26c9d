//! The replay or the race in the address. It opens, and stays there for as long as it is played.

use leptos::ev;
use leptos::prelude::*;
use snake_session::Intent;
use snake_session::kind::Mode;

use crate::platform::address;
use crate::state::Play;

pub fn listen(play: Play) {
    let open = move |race: fn(String) -> Intent| {
        if let Some(code) = address::fragment("replay") {
            play.send(Intent::Replay(code));
        } else if let Some(code) = address::fragment("race") {
            play.send(race(code));
        } else if play.mode.read_untracked().is_replay() {
            // The browser's Back button has left the link.
            play.send(Intent::Exit);
        }
    };
    open(Intent::ReopenRace);
    window_event_listener(ev::hashchange, move |_| open(Intent::Race));

    let follow = move |mode: &Mode, _: Option<&Mode>, _| match mode {
        Mode::Race(race) => address::set_fragment(&format!("#race={}", race.code())),
        Mode::Replay(_) if address::fragment("replay").is_some() => {}
        _ => address::set_fragment(""),
    };
    Effect::watch(move || play.mode.get(), follow, false);
}
