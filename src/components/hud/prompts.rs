use leptos::prelude::*;
use snake_session::Phase;

use super::twist_hints::TwistHints;
use crate::components::challenges::ChallengeBriefing;
use crate::components::results::Medals;
use crate::state::Play;
use crate::text::tr;

/// What shows over the board before it moves: what is new, how to set off, the countdown, or progress.
#[component]
pub fn Prompts() -> impl IntoView {
    let Play {
        scene,
        phase,
        countdown,
        playing_ahead,
        mode,
        best,
        ..
    } = expect_context();
    let progress = tr(move |t| {
        let (length, wanted) = playing_ahead.get().unwrap_or_default();
        (t.playing_ahead)(length, wanted)
    });
    let attempt_ahead = Memo::new(move |_| {
        mode.read()
            .attempt()
            .filter(|_| phase.get() == Phase::Ready)
            .cloned()
    });
    let daily_ahead = Memo::new(move |_| {
        let day = mode.read().daily().map(|daily| daily.day);
        day.filter(|_| phase.get() == Phase::Ready)
    });

    view! {
        <div class="briefing" role="status">
            {move || attempt_ahead.get().map(|attempt| view! { <ChallengeBriefing attempt /> })}
            <TwistHints />
            {move || daily_ahead.get().map(|day| view! { <Medals day score=best /> })}
        </div>

        <p
            hidden=move || phase.get() != Phase::Ready || playing_ahead.get().is_some()
            class="prompt"
        >
            <span class="for-keys">{tr(|t| t.ready_keys)}</span>
            <span class="for-touch">{tr(|t| t.ready_touch)}</span>
        </p>

        <p hidden=move || playing_ahead.get().is_none() class="prompt" prop:textContent=progress />

        <p
            hidden=move || countdown.get().is_none()
            class="countdown"
            // A party starts round the edge, and leaves the middle free.
            class:central=move || scene.rules.read().is_party() && scene.step.get() == 0
            prop:textContent=countdown
        />
    }
}
