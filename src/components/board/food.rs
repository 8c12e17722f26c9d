use leptos::prelude::*;
use snake_core::{Cell, Food};

use super::place;
use crate::play::Play;

const APPLE: &str = include_str!("art/apple.svg");
const STAR: &str = include_str!("art/star.svg");
/// The two ends of a portal bear the same letter, so that pairs are told apart without colour.
const PAIR_MARKS: [&str; 5] = ["A", "B", "C", "D", "E"];

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Morsel {
    cell: Cell,
    /// Which pair it belongs to, if it is a portal.
    pair: Option<usize>,
}

#[component]
pub fn Foods() -> impl IntoView {
    let scene = expect_context::<Play>().scene;
    let marked = Memo::new(move |before: Option<&Vec<(Food, usize)>>| {
        mark(&scene.food.read(), before.map_or(&[], Vec::as_slice))
    });
    let morsels = move || {
        let ends = |(food, pair): (Food, usize)| {
            food.cells().map(move |cell| Morsel {
                cell,
                pair: food.twin().map(|_| pair),
            })
        };
        marked.get().into_iter().flat_map(ends).collect::<Vec<_>>()
    };
    let morsel = |Morsel { cell, pair }| match pair {
        Some(pair) => treat(
            "food",
            format!("portal p{pair}"),
            cell,
            PAIR_MARKS[pair],
            None,
        ),
        None => treat("food", "apple".into(), cell, APPLE, None),
    };

    let bonus_cell = Memo::new(move |_| scene.bonus.get().map(|bonus| bonus.cell()));
    let bonus = move || {
        let steps_left = Signal::derive(move || {
            scene
                .bonus
                .get()
                .map_or(0, |bonus| bonus.steps_left().into())
        });
        bonus_cell
            .get()
            .map(|cell| treat("bonus", "bonus".into(), cell, STAR, Some(steps_left)))
    };

    view! {
        <For each=morsels key=|morsel| *morsel children=morsel />
        {bonus}
    }
}

fn treat(
    kind: &'static str,
    look: String,
    cell: Cell,
    art: &'static str,
    countdown: Option<Signal<u32>>,
) -> impl IntoView {
    view! {
        <div class=format!("treat {look}") style=place(cell) data-cell=kind data-x=u32::from(cell.x()) data-y=u32::from(cell.y())>
            <div class="upright">
                <div class="art" inner_html=art />
                {countdown.map(|steps| view! { <b>{steps}</b> })}
            </div>
        </div>
    }
}

/// Gives each food a mark that it keeps while others come and go.
fn mark(foods: &[Food], before: &[(Food, usize)]) -> Vec<(Food, usize)> {
    let mut marked: Vec<_> = before
        .iter()
        .copied()
        .filter(|(food, _)| foods.contains(food))
        .collect();
    for &food in foods
        .iter()
        .filter(|food| !before.iter().any(|(known, _)| known == *food))
    {
        let unused =
            (0..PAIR_MARKS.len()).find(|&mark| marked.iter().all(|&(_, used)| used != mark));
        marked.push((food, unused.unwrap_or(0)));
    }
    marked
}
