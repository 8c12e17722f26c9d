use leptos::prelude::*;
use snake_core::{Game, Snake, Tile};

use super::{Look, Stock};
use crate::components::board::treat::Treat;
use crate::components::board::{TilePicture, place};
use crate::state::Scene;

pub const LOOK: Look = Look {
    on_floor: Some(|scene| view! { <Nest scene /> }.into_any()),
    on_top: Some(|scene| view! { <Payout scene /> }.into_any()),
    stock: Some(Stock {
        label: |t| t.carried,
        count: Snake::carried,
    }),
    ..Look::plain(include_str!("art/bank.svg"))
};

#[component]
fn Nest(scene: Scene) -> impl IntoView {
    let nest = scene.of(Game::nest);
    view! {
        <For each=move || nest.get() key=|&cell| cell let:cell>
            <Treat cell kind="nest" look="flat".into() scene>
                <TilePicture tile=Tile::Nest />
            </Treat>
        </For>
    }
}

/// What the nest would pay now.
#[component]
fn Payout(scene: Scene) -> impl IntoView {
    let nest = scene.of(Game::nest);
    let points = scene.of(|game| game.snakes()[0].payout());
    view! {
        <div class="payout" style=move || nest.get().map(place) hidden=move || points.get() == 0>
            <div class="upright">
                <b prop:textContent=move || format!("+{}", points.get()) />
            </div>
        </div>
    }
}
