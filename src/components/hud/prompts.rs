use leptos::prelude::*;
use snake_core::{Direction, Tile};
use snake_session::{Phase, Title};

use super::twist_hints::TwistHints;
use crate::components::results::Medals;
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
            title, best, hints, ..
        },
        Viewing { playing_ahead, .. },
    ) = (expect_context(), expect_context());
    let progress = tr_with(move |t| {
        let (length, wanted) = playing_ahead.get().unwrap_or_default();
        (t.playing_ahead)(length, wanted)
    });
    // A challenge's board is there to be studied, so what covers it keeps off the head, and fades.
    let is_drawn = move || scene.challenge.read().is_some();
    let is_head_high = move || {
        scene.challenge.read().as_ref().is_some_and(|it| {
            let head = it.drawing().find(Tile::Start(Direction::Up)).next();
            head.is_some_and(|head| head.y() < it.drawing().size().rows() / 2)
        })
    };
    let medals = move || match (title.get(), phase.get()) {
        (Title::Daily(day), Phase::Ready) => Some(view! { <Medals day score=best /> }),
        _ => None,
    };

    view! {
        <div
            class="briefing"
            class:fading=move || is_drawn() && phase.get() == Phase::Ready
            class:low=is_head_high
            role="status"
        >
            <TwistHints hints />
            {medals}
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
            // A party starts round the edge, and leaves the middle free.
            class:central=move || scene.rules.read().is_party() && scene.step.get() == 0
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
