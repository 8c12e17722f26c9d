//! What lies on top of the snakes.

use leptos::prelude::*;
use snake_core::{Cell, Death, Direction, Event, Game, Snake};
use snake_session::choice::Choice;
use snake_session::setup::Snack;

use super::art;
use super::bursts::Bursts;
use super::foods::Foods;
use super::pieces::place;
use super::treat::Treat;
use crate::state::Scene;

#[component]
pub fn Items(scene: Scene, snack: Snack) -> impl IntoView {
    let golden_apple = scene.of(Game::golden_apple);
    let marks = Memo::new(move |_| {
        let (snakes, ways_out) = (scene.snakes.get(), ways_out(&scene.game.get()));
        let marks = snakes.iter().flatten().flat_map(|it| marks(it, &ways_out));
        marks.collect::<Vec<_>>()
    });
    let mark = |(cell, class): (Cell, String)| view! { <div class=class style=place(cell) /> };

    view! {
        <Foods scene snack />
        <For each=move || golden_apple.get() key=|&cell| cell let:cell>
            <Treat cell kind="golden" scene>
                <div class="art" inner_html=art::GOLDEN />
            </Treat>
        </For>
        <Bursts scene snack />
        {move || marks.get().into_iter().map(mark).collect_view()}
    }
}

/// Where the snake can go, while zen holds it back.
fn ways_out(game: &Game) -> Vec<Direction> {
    let is_held_back = game.awaits_direction() && game.events().contains(&Event::Waited);
    game.ways_out(0).take_while(|_| is_held_back).collect()
}

/// The cell and the class of whatever shows what a snake hit, or where it can go.
fn marks(snake: &Snake, ways_out: &[Direction]) -> Vec<(Cell, String)> {
    let beside_head =
        |class, way: Direction| (snake.head(), format!("{class} facing-{}", way.id()));
    match snake.death().map(Death::cell) {
        Some(Some(hit)) => vec![(hit, "crash".into())],
        Some(None) => vec![beside_head("crash edge", snake.heading())],
        None if snake.is_resting() => vec![
            (snake.head(), "spotlight".into()),
            beside_head("way-out", snake.facing()),
        ],
        None => ways_out
            .iter()
            .map(|&way| beside_head("way-out", way))
            .collect(),
    }
}
