use leptos::prelude::*;

use crate::play::{Phase, Play};
use crate::reactive::{context, derive};
use crate::text::{compose, number, tr};

/// What shows over the board before it moves: how to set off, the countdown, or progress.
#[component]
pub fn Prompts() -> impl IntoView {
    let play = context::<&Play>();
    let is_ahead = move || play.playing_ahead.read().is_some();
    let progress = compose(move |t| {
        play.playing_ahead
            .get()
            .map(|(length, wanted)| (t.playing_ahead)(length, wanted))
            .unwrap_or_default()
    });
    let count =
        move || (play.phase.get() == Phase::Countdown).then(|| u32::from(play.countdown.get()));

    view! {
        <p class="prompt" hidden=derive(move || play.phase.get() != Phase::Ready || is_ahead())>
            <span class="for-keys">{tr(|t| t.ready_keys)}</span>
            <span class="for-touch">{tr(|t| t.ready_touch)}</span>
        </p>
        <p class="prompt" hidden=derive(move || !is_ahead())>
            {progress}
        </p>
        <p class="countdown" hidden=derive(move || count().is_none())>
            {number(move || count().unwrap_or(0))}
        </p>
    }
}
