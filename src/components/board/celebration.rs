use leptos::prelude::*;
use snake_core::Event;

use crate::play::{Phase, Play};
use crate::reactive::{When, context, effect};
use crate::text::compose;

const CONFETTI: u32 = 28;

/// What happens over the whole board: a new level, or a win. CSS does the animating.
#[component]
pub fn Celebration() -> impl IntoView {
    let play = context::<&Play>();
    let has_levelled = RwSignal::new(false);
    effect(move || {
        if play
            .events
            .read()
            .iter()
            .any(|event| matches!(event, Event::Levelled(_)))
        {
            has_levelled.set(true);
        }
    });
    // Multiplying by a number that shares no factor with 100 scatters the pieces evenly.
    let piece = |n: u32| {
        let style = format!("--x:{};--y:{}", n * 37 % 100, n * 61 % 100);
        view! { <div class=format!("confetti p{}", n % 4) style=style /> }.into_any()
    };
    view! {
        <When is=move || has_levelled.get()>
            <div
                class="level-up"
                aria-hidden="true"
                on:animationend=move |_| has_levelled.set(false)
            >
                {compose(move |t| (t.level_number)(play.scene.level.get()))}
            </div>
        </When>
        <When is=move || {
            play.phase.get() == Phase::Won
        }>{(0..CONFETTI).map(piece).collect_view()}</When>
    }
}
