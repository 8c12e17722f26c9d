//! What only a challenge has on its board.

use leptos::prelude::*;
use snake_core::{Cell, Challenge, Goal, Tile};

use super::pieces::place;
use super::tile_picture::TilePicture;
use super::treat::Treat;
use crate::state::Scene;

/// It lies flat on the floor, beneath the snakes.
#[component]
pub fn Course(challenge: Challenge, scene: Scene) -> impl IntoView {
    let (drawing, to_come) = (
        challenge.drawing(),
        scene.of(|it| Vec::from_iter(it.food_to_come())),
    );
    let fixture = |(cell, tile): (Cell, Tile)| {
        let kind = match tile {
            Tile::Portal(_) => "portal",
            Tile::Exit if drawing.goal == Goal::Exit => "exit",
            _ => return None,
        };
        Some(view! {
            <Treat cell kind look="flat".into() scene>
                <TilePicture tile />
            </Treat>
        })
    };
    view! {
        {drawing.things().filter_map(fixture).collect_view()}
        <For each=move || to_come.get() key=|&it| it let((cell, turn))>
            <div class="to-come" style=place(cell) prop:textContent=turn />
        </For>
    }
}
