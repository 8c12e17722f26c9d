//! What lies on top of the snakes: food, the bonus, and the marks of a bite or a crash.

use leptos::prelude::*;
use snake_core::{Bonus, Cell, Death, Direction, Event, Food, Snake};
use snake_session::choice::Choice;
use snake_session::setup::Snack;

use super::pieces::place;
use crate::state::Scene;

const STAR: &str = include_str!("art/star.svg");

pub fn snack_art(snack: Snack) -> &'static str {
    match snack {
        Snack::Apple => include_str!("art/apple.svg"),
        Snack::Orange => include_str!("art/orange.svg"),
        Snack::Grapes => include_str!("art/grapes.svg"),
        Snack::Melon => include_str!("art/melon.svg"),
        Snack::Banana => include_str!("art/banana.svg"),
        Snack::Cherries => include_str!("art/cherries.svg"),
    }
}

#[component]
pub fn Items(scene: Scene, snack: Snack) -> impl IntoView {
    let foods = Memo::new(move |before| number(before, &scene.food.read()));
    let bursts = move || {
        // A board that jumps from state to state has no moment in which to show them.
        let has_time = scene.stride.read_untracked().is_some();
        let events = scene.events.get().into_iter();
        events.filter_map(burst).filter(move |_| has_time)
    };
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
        <For each=move || foods.get() key=|&numbered| numbered let((food, number))>
            <FoodView food number snack is_real=scene.is_real />
        </For>
        <For each=move || scene.bonus.get() key=|bonus| bonus.cell() let:bonus>
            <BonusView cell=bonus.cell() scene />
        </For>

        <For each=bursts key=|&burst| burst let((cell, points))>
            <div class="burst" class:golden=points.is_some() style=place(cell)>
                {points.map(|points| format!("+{points}"))}
            </div>
            // The head is still on its way, so what it eats lingers for a moment.
            <div
                class="morsel"
                style=place(cell)
                inner_html=points.map_or(snack_art(snack), |_| STAR)
            />
        </For>
        {move || marks.get().into_iter().map(mark).collect_view()}
    }
}

#[component]
fn FoodView(food: Food, number: usize, snack: Snack, is_real: bool) -> impl IntoView {
    let is_portal = food.twin().is_some();
    // Each pair of portals is a fruit of its own.
    let kind = snack as usize + if is_portal { number } else { 0 };
    let art = snack_art(Snack::ALL[kind % Snack::ALL.len()]);
    let treat = move |cell| {
        view! {
            <Treat cell kind=is_real.then_some("food") class:portal=is_portal>
                <div class="art" inner_html=art />
            </Treat>
        }
    };
    food.cells().map(treat).collect_view()
}

#[component]
fn BonusView(cell: Cell, scene: Scene) -> impl IntoView {
    let share_left = move || {
        let share = |it: Bonus| f32::from(it.steps_left()) / f32::from(it.lifetime());
        scene.bonus.get().map_or(0.0, share).to_string()
    };
    view! {
        <Treat cell kind=scene.is_real.then_some("bonus") class:bonus=true>
            <div class="art" inner_html=STAR />
            <b style=("--left", share_left)>{move || scene.bonus.get().map(Bonus::steps_left)}</b>
        </Treat>
    }
}

#[component]
fn Treat(cell: Cell, kind: Option<&'static str>, children: Children) -> impl IntoView {
    view! {
        <div
            class="treat"
            style=place(cell)
            data-cell=kind
            data-x=kind.map(|_| cell.x())
            data-y=kind.map(|_| cell.y())
        >
            <div class="upright">{children()}</div>
        </div>
    }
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

/// The cell and the class of whatever shows what a snake hit, or where it can go.
fn marks(snake: &Snake, ways_out: &[Direction]) -> Vec<(Cell, String)> {
    let beside_head =
        |class, way: Direction| (snake.head(), format!("{class} facing-{}", way.id()));
    match snake.death().map(Death::cell) {
        Some(Some(hit)) => vec![(hit, "crash".into())],
        Some(None) => vec![beside_head("crash edge", snake.heading())],
        None => ways_out
            .iter()
            .map(|&way| beside_head("way-out", way))
            .collect(),
    }
}
