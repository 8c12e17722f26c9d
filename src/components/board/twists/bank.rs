use std::collections::HashSet;

use leptos::prelude::*;
use snake_core::{Cell, Game, Snake, Tile};

use super::{Look, Stock};
use crate::components::board::treat::Treat;
use crate::components::board::{TilePicture, place, snack_art};
use crate::state::{Choices, Scene};

const MOST_SHOWN: u32 = 40;

pub const LOOK: Look = Look {
    on_floor: Some(|scene| view! { <Nest scene /> }.into_any()),
    on_top: Some(|scene| view! { <Load scene /> <Payout scene /> }.into_any()),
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

/// The food that is not banked yet rides behind the head, one to a cell.
#[component]
fn Load(scene: Scene) -> impl IntoView {
    let Choices { settings, .. } = expect_context();
    let fruit = snack_art(settings.read_untracked().snack);
    let cells = scene.of(|game| {
        let snake = &game.snakes()[0];
        let count = snake.carried().min(MOST_SHOWN) as usize;
        // Under lace, a body may lie twice on one cell.
        HashSet::<Cell>::from_iter(snake.cells().skip(1).take(count))
    });

    view! {
        <For each=move || cells.get() key=|&cell| cell let:cell>
            <div class="load" style=place(cell) inner_html=fruit />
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
