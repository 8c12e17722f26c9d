//! What the address opens. It stays there for as long as it is played, and so survives a reload.

use leptos::ev;
use leptos::prelude::*;
use snake_session::Intent;
use snake_session::Phase;
use snake_session::kind::Attempt;

use crate::platform::address;
use crate::state::Play;

pub fn listen(play: Play) {
    let open = move |race: fn(String) -> Intent| {
        if let Some(code) = address::fragment("replay") {
            play.send(Intent::Replay(code));
        } else if let Some(code) = address::fragment("race") {
            play.send(race(code));
        } else if let Some(code) = address::fragment("challenge") {
            play.send(Intent::Race(code));
        } else if let Some(code) = address::fragment("beat") {
            play.send(Intent::Invite(code));
        } else if play.mode.read_untracked().is_replay() {
            // The browser's Back button has left the link.
            play.send(Intent::Exit);
        } else {
            play.send(Intent::DeclineInvitation);
        }
    };
    open(Intent::ReopenRace);
    window_event_listener(ev::hashchange, move |_| open(Intent::Race));

    Effect::watch(
        move || fragment_for(play),
        |it, _, _| it.iter().for_each(|it| address::set_fragment(it)),
        false,
    );
    Effect::new(move || {
        // One that is under way is left out, so that a reload offers to continue it.
        let (mode, phase) = (play.mode.read(), play.phase.get());
        let is_at_rest =
            (phase == Phase::Ready || phase.is_finished()) && mode.opponent().is_none();
        let stop = mode
            .attempt()
            .and_then(Attempt::stop)
            .filter(|_| is_at_rest);
        address::replace_parameter("challenge", stop.map(|it| it.number.to_string()).as_deref());
        address::replace_parameter("editor", play.editor.read().is_some().then_some("on"));
    });
}

/// `None` if the link that was opened is still the right one.
fn fragment_for(play: Play) -> Option<String> {
    let (mode, is_invited) = (play.mode.read(), play.invitation.read().is_some());
    match mode.opponent() {
        _ if is_invited || mode.is_replay() && address::fragment("replay").is_some() => None,
        Some(run) if run.challenge().is_some() => Some(format!("#challenge={}", run.encode())),
        Some(run) => Some(format!("#race={}", run.encode())),
        None => Some(String::new()),
    }
}
