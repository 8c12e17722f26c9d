//! What lies on top of the snakes.

use leptos::prelude::*;
use snake_core::{Bonus, Cell, Death, Direction, Snake};
use snake_session::choice::Choice;
use snake_session::setup::Snack;

use super::art;
use super::bursts::Bursts;
use super::foods::Foods;
use super::pieces::place;
use super::treat::{Countdown, Treat};
use crate::state::Scene;

#[component]
pub fn Items(scene: Scene, snack: Snack) -> impl IntoView {
    let marks = Memo::new(move |_| {
        let (snakes, ways_out) = (scene.snakes.read(), scene.ways_out.read());
        let marks = snakes
            .iter()
            .flatten()
            .flat_map(|snake| marks(snake, &ways_out));
        marks.collect::<Vec<_>>()
    });
    let mark = |(cell, class): (Cell, String)| view! { <div class=class style=place(cell) /> };

    view! {
        <Foods scene snack />
        <For each=move || scene.bonus.get() key=|bonus| bonus.cell() let:bonus>
            <BonusView bonus scene />
        </For>
        {scene.nest.get_untracked().map(|cell| view! { <Payout cell scene /> })}
        <For each=move || scene.golden_apple.get() key=|&cell| cell let:cell>
            <Treat cell kind="golden" scene>
                <div class="art" inner_html=art::GOLDEN />
            </Treat>
        </For>
        <Bursts scene snack />
        {move || marks.get().into_iter().map(mark).collect_view()}
    }
}

#[component]
fn BonusView(bonus: Bonus, scene: Scene) -> impl IntoView {
    let steps_left = Signal::derive(move || scene.bonus.get().map_or(0, Bonus::steps_left));
    view! {
        <Treat cell=bonus.cell() kind="bonus" scene>
            <div class="art" inner_html=art::STAR />
            <Countdown steps_left of=bonus.lifetime() />
        </Treat>
    }
}

/// What the nest would pay now.
#[component]
fn Payout(cell: Cell, scene: Scene) -> impl IntoView {
    let points = Memo::new(move |_| {
        scene
            .snakes
            .read()
            .iter()
            .flatten()
            .map(Snake::payout)
            .sum::<u32>()
    });
    view! {
        <div class="payout" style=place(cell) hidden=move || points.get() == 0>
            <div class="upright">
                <b prop:textContent=move || format!("+{}", points.get()) />
            </div>
        </div>
    }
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
