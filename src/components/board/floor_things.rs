//! What lies flat on the floor, beneath the snakes.

use leptos::prelude::*;
use snake_core::{Cell, Challenge, Goal, Tile};

use super::foods::Marks;
use super::pieces::place;
use super::tile_picture::TilePicture;
use super::treat::Treat;
use crate::state::Scene;

#[component]
pub fn FloorThings(scene: Scene) -> impl IntoView {
    let has_exit = scene.rules.read_untracked().goal() == Some(Goal::Exit);
    let drawn = |it: Challenge| it.drawing().things().collect::<Vec<_>>();
    let drawn = scene
        .challenge
        .get_untracked()
        .map(drawn)
        .unwrap_or_default();
    let fixtures = drawn.into_iter().filter_map(|(cell, tile)| match tile {
        Tile::Portal(_) => Some((cell, tile, "portal")),
        Tile::Exit if has_exit => Some((cell, tile, "exit")),
        _ => None,
    });
    let nest = scene
        .nest
        .get_untracked()
        .map(|cell| (cell, Tile::Nest, "nest"));
    let fixture = move |(cell, tile, kind): (Cell, Tile, &'static str)| {
        view! {
            <Treat cell kind look="flat".into() scene>
                <TilePicture tile />
            </Treat>
        }
    };

    view! {
        {fixtures.chain(nest).map(fixture).collect_view()}
        <Marks scene />
        <For each=move || scene.food_to_come.get() key=|&it| it let((cell, turn))>
            <div class="to-come" style=place(cell) prop:textContent=turn />
        </For>
    }
}
