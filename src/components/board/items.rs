//! What lies on top of the snakes: food, the bonus, and the marks of a bite or a crash.

use leptos::prelude::*;
use snake_core::{Bonus, Cell, Direction, Event, Food, Snake};
use snake_session::choice::Choice;

use super::pieces::place;
use crate::state::Scene;

const APPLE: &str = include_str!("art/apple.svg");
const STAR: &str = include_str!("art/star.svg");
/// The two ends of a portal bear the same letter, so that pairs are told apart without colour.
const PAIR_MARKS: [&str; 5] = ["A", "B", "C", "D", "E"];

#[component]
pub fn Items(scene: Scene) -> impl IntoView {
    let foods = Memo::new(move |before| number(before, &scene.food.read()));
    let bursts = move || {
        // A board that jumps from state to state has no moment in which to show them.
        let has_time = scene.stride.read_untracked().is_some();
        let events = scene.events.get().into_iter();
        events.filter_map(burst).filter(move |_| has_time)
    };
    let crashes = Memo::new(move |_| {
        let snakes = scene.snakes.read();
        snakes
            .iter()
            .flatten()
            .filter_map(crash)
            .collect::<Vec<_>>()
    });

    view! {
        <For each=move || foods.get() key=|&numbered| numbered let((food, number))>
            <FoodView food number />
        </For>
        <For each=move || scene.bonus.get() key=|bonus| bonus.cell() let:bonus>
            <BonusView cell=bonus.cell() bonus=scene.bonus />
        </For>
        <For each=bursts key=|&burst| burst let((cell, points))>
            <div class="burst" class:golden=points.is_some() style=place(cell)>
                {points.map(|points| format!("+{points}"))}
            </div>
        </For>
        {move || {
            crashes
                .get()
                .into_iter()
                .map(|(cell, edge)| view! { <Crash cell edge /> })
                .collect_view()
        }}
    }
}

#[component]
fn FoodView(food: Food, number: usize) -> impl IntoView {
    let is_portal = food.twin().is_some();
    let art = if is_portal {
        PAIR_MARKS[number % PAIR_MARKS.len()]
    } else {
        APPLE
    };
    let piece = |cell: Cell| {
        view! {
            <div
                class="treat"
                class:portal=is_portal
                style=place(cell)
                data-cell="food"
                data-x=cell.x()
                data-y=cell.y()
            >
                <div class="upright">
                    <div class="art" inner_html=art />
                </div>
            </div>
        }
    };
    food.cells().map(piece).collect_view()
}

#[component]
fn BonusView(cell: Cell, bonus: ReadSignal<Option<Bonus>>) -> impl IntoView {
    let share_left = move || {
        let share = |it: Bonus| f32::from(it.steps_left()) / f32::from(it.lifetime());
        bonus.get().map_or(0.0, share).to_string()
    };
    view! {
        <div
            class="treat bonus"
            style=place(cell)
            data-cell="bonus"
            data-x=cell.x()
            data-y=cell.y()
        >
            <div class="upright" style=("--left", share_left)>
                <div class="art" inner_html=STAR />
                <b>{move || bonus.get().map(Bonus::steps_left)}</b>
            </div>
        </div>
    }
}

/// Marks the cell that was hit, or the edge beside it.
#[component]
fn Crash(cell: Cell, edge: Option<Direction>) -> impl IntoView {
    let class = edge.map_or("crash".into(), |edge| {
        format!("crash edge edge-{}", edge.id())
    });
    view! { <div class=class style=place(cell) /> }
}

/// Gives each food a number that it keeps while others come and go.
fn number(before: Option<&Vec<(Food, usize)>>, foods: &[Food]) -> Vec<(Food, usize)> {
    let mut numbered = before.cloned().unwrap_or_default();
    numbered.retain(|(food, _)| foods.contains(food));
    for &food in foods {
        if numbered.iter().all(|&(known, _)| known != food) {
            let is_unused = |number: &usize| numbered.iter().all(|(_, used)| used != number);
            numbered.push((food, (0..foods.len()).find(is_unused).unwrap_or(0)));
        }
    }
    numbered
}

/// Where something was eaten, and what it was worth if it was the bonus.
fn burst(event: Event) -> Option<(Cell, Option<u32>)> {
    match event {
        Event::Ate { cell, .. } => Some((cell, None)),
        Event::TookBonus { cell, points, .. } => Some((cell, Some(points))),
        _ => None,
    }
}

fn crash(snake: &Snake) -> Option<(Cell, Option<Direction>)> {
    Some(match snake.death()?.cell() {
        Some(cell) => (cell, None),
        None => (snake.head(), Some(snake.heading())),
    })
}
