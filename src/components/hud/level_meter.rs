use leptos::prelude::*;
use snake_core::Event;

use crate::components::board::PerGame;
use crate::state::Scene;
use crate::text::tr;

/// The level and the way to the next. A new one flashes here, where it covers no cell.
#[component]
pub fn LevelMeter(scene: Scene) -> impl IntoView {
    let pace = move || scene.rules.read().pace();
    let just_reached = move || {
        scene
            .latest
            .get()
            .events
            .iter()
            .find_map(|event| match *event {
                Event::Levelled(level) => Some(level),
                _ => None,
            })
    };
    view! {
        <span data-level="" prop:textContent=scene.level />
        <progress
            aria-label=tr(|t| t.level_progress)
            max=move || pace().foods_per_level()
            value=move || pace().progress(scene.eaten.get())
        />
        <PerGame scene>
            <For
                each=just_reached
                key=|&level| level
                children=|_| view! { <i class="level-up" /> }
            />
        </PerGame>
    }
}
