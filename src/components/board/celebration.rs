//! What happens over the whole board. CSS does the animating.

use leptos::prelude::*;
use snake_core::Event;

use crate::text::tr;

const CONFETTI: u32 = 28;

#[component]
pub fn LevelUp(events: ReadSignal<Vec<Event>>) -> impl IntoView {
    let levels = move || {
        events
            .get()
            .into_iter()
            .rev()
            .find_map(|event| match event {
                Event::Levelled(level) => Some(level),
                _ => None,
            })
    };
    view! {
        <For each=levels key=|&level| level let:level>
            <div class="level-up" aria-hidden="true">
                {tr(move |t| (t.level_number)(level))}
            </div>
        </For>
    }
}

#[component]
pub fn Confetti() -> impl IntoView {
    // Multiplying by a number that shares no factor with 100 scatters the pieces evenly.
    let piece = |n: u32| {
        let style = format!("--x:{};--y:{}", n * 37 % 100, n * 61 % 100);
        view! { <div class=format!("confetti p{}", n % 4) style=style /> }
    };
    (0..CONFETTI).map(piece).collect_view()
}
