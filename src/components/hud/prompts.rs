use leptos::prelude::*;
use snake_session::Phase;

use super::twist_hints::TwistHints;
use crate::state::{Contest, Flow, Scene, Viewing};
use crate::text::{tr, tr_with};

/// What shows over the board before it moves: what is new, how to set off, the countdown, or progress.
#[component]
pub fn Prompts() -> impl IntoView {
    let (
        scene,
        Flow {
            phase, countdown, ..
        },
    ) = (expect_context::<Scene>(), expect_context());
    let (
        Contest {
            hints,
            is_off_the_record,
            ..
        },
        Viewing { playing_ahead, .. },
    ) = (expect_context(), expect_context());
    let progress = tr_with(move |t| {
        let (length, wanted) = playing_ahead.get().unwrap_or_default();
        (t.playing_ahead)(length, wanted)
    });
    // A challenge's board is there to be studied, so what covers it keeps off the head, and fades.
    let is_drawn = move || scene.challenge.read().is_some();
    let is_about_to_move = move || matches!(phase.get(), Phase::Ready | Phase::Countdown);
    let is_head_high = move || {
        let middle = scene.rules.read().size().rows() / 2;
        is_about_to_move()
            && scene
                .snakes
                .get()
                .iter()
                .flatten()
                .next()
                .is_some_and(|it| it.head().y() < middle)
    };
    // A party starts round the edge, and leaves the middle free.
    let is_middle_free = move || scene.rules.read().is_party() && scene.step.get() == 0;

    view! {
        <div
            class="briefing"
            class:fading=move || is_drawn() && phase.get() == Phase::Ready
            class:low=move || is_drawn() && is_head_high()
            role="status"
        >
            <TwistHints hints />
            <Show when=move || is_off_the_record.get() && is_about_to_move()>
                <p class="hint">{tr(|t| t.off_the_record)}</p>
            </Show>
            <Show when=is_drawn>
                <HowToGo />
            </Show>
        </div>
        <Show when=move || !is_drawn()>
            <HowToGo />
        </Show>

        <p hidden=move || playing_ahead.get().is_none() class="prompt" prop:textContent=progress />

        <p
            hidden=move || countdown.get().is_none()
            class="countdown"
            class:central=is_middle_free
            class:low=move || is_head_high() && !is_middle_free()
            prop:textContent=countdown
        />
    }
}

#[component]
fn HowToGo() -> impl IntoView {
    let (Flow { phase, .. }, Viewing { playing_ahead, .. }) = (expect_context(), expect_context());
    view! {
        <p
            hidden=move || phase.get() != Phase::Ready || playing_ahead.get().is_some()
            class="prompt"
        >
            <span class="for-keys">{tr(|t| t.ready_keys)}</span>
            <span class="for-touch">{tr(|t| t.ready_touch)}</span>
        </p>
    }
}
