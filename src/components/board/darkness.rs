//! The lantern's dark: a layer that multiplies the board by black, and by white where there is light.

use leptos::prelude::*;
use snake_core::{Bonus, Lock, Tile};

use super::pieces::place;
use super::slide::use_slide;
use crate::state::{Light, Scene};

#[component]
pub fn Darkness(scene: Scene) -> impl IntoView {
    let glimmers = move || {
        let mut cells = Vec::from_iter(scene.nest.get());
        cells.extend(scene.golden_apple.get());
        cells.extend(
            scene
                .challenge
                .get()
                .and_then(|it| it.drawing().find(Tile::Exit).next()),
        );
        cells.extend(scene.bonus.get().map(Bonus::cell));
        for food in scene.food.read().iter() {
            cells.extend(food.cells().chain(food.lock().map(Lock::cell)));
        }
        // A crate or a mouse may stand on another's cell.
        cells.sort_unstable_by_key(|cell| (cell.x(), cell.y()));
        cells.dedup();
        cells
    };
    let step_ms = move || {
        format!(
            "{}ms",
            scene.stride.get().map_or(0.0, |it| it.duration_ms.round())
        )
    };
    view! {
        <div class="darkness" style=("--slide", step_ms)>
            <For each=glimmers key=|&cell| cell let:cell>
                <div class="glimmer" style=place(cell) />
            </For>
            <For each=move || scene.lights.get() key=|light| light.player let:light>
                <Lantern first=light scene />
            </For>
        </div>
    }
}

#[component]
fn Lantern(first: Light, scene: Scene) -> impl IntoView {
    let light = Memo::new(move |_| {
        let mut lights = scene.lights.get().into_iter();
        lights.find(|it| it.player == first.player).unwrap_or(first)
    });
    let slide = use_slide(Signal::derive(move || light.get().centre), scene);
    view! {
        <div
            class=move || format!("lantern {}", slide.get())
            style=move || format!("{};--reach:{}", place(light.get().centre), light.get().reach)
        />
    }
}
