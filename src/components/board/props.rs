//! What lies on top of the snakes: food, the bonus, and the marks of a bite or a crash.

use leptos::html;
use leptos::prelude::*;
use snake_core::{Event, Food, Snake};

use super::pieces::{Piece, Shape};
use super::shelf::Shelf;
use crate::play::Play;
use crate::reactive::{context, effect};

#[component]
pub fn Props() -> impl IntoView {
    let play = context::<&Play>();
    let scene = &play.scene;
    let div = NodeRef::<html::Div>::new();
    let mut shelf = Shelf::new(false);
    let mut marked = Vec::new();
    effect(move || {
        let mut pieces = Vec::new();
        mark(&mut marked, &scene.food.read());
        for &(food, pair) in &marked {
            let shape = food.twin().map_or(Shape::Apple, |_| Shape::Portal { pair });
            pieces.extend(food.cells().map(|cell| Piece::new(cell, shape)));
        }
        pieces.extend(scene.bonus.get().map(|bonus| {
            let steps_left = bonus.steps_left();
            Piece::new(bonus.cell(), Shape::Bonus { steps_left })
        }));
        if play.phase.get().is_finished() {
            let snakes = scene.snakes.read();
            pieces.extend(snakes.iter().flatten().filter_map(crash));
        }
        if let Some(div) = div.get() {
            shelf.show(&div, &pieces, None);
        }
    });
    let mut bursts = Shelf::new(false);
    effect(move || {
        let pieces: Vec<Piece> = play.events.read().iter().filter_map(burst).collect();
        // A board that jumps from state to state has no moment in which to show them.
        if let (Some(div), Some(_)) = (div.get(), scene.stride.get_untracked()) {
            bursts.show(&div, &pieces, None);
        }
    });
    view! { <div node_ref=div /> }
}

/// Gives each food a number that it keeps while others come and go.
fn mark(marked: &mut Vec<(Food, u8)>, foods: &[Food]) {
    marked.retain(|(food, _)| foods.contains(food));
    for &food in foods {
        if marked.iter().all(|&(known, _)| known != food) {
            let unused = (0..u8::MAX).find(|&mark| marked.iter().all(|&(_, used)| used != mark));
            marked.push((food, unused.unwrap_or(0)));
        }
    }
}

fn burst(event: &Event) -> Option<Piece> {
    match *event {
        Event::Ate { cell, .. } => Some(Piece::new(cell, Shape::Burst { bonus: 0 })),
        Event::TookBonus { cell, points, .. } => Some(Piece::new(
            cell,
            Shape::Burst {
                bonus: points as u8,
            },
        )),
        _ => None,
    }
}

fn crash(snake: &Snake) -> Option<Piece> {
    Some(match snake.death()?.cell() {
        Some(cell) => Piece::new(cell, Shape::Crash { edge: None }),
        None => Piece::new(
            snake.head(),
            Shape::Crash {
                edge: Some(snake.heading()),
            },
        ),
    })
}
