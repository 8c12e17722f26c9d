//! What lies on top of the snakes: food, the bonus, and the marks of a bite or a crash.

use leptos::prelude::*;
use snake_core::{Event, Food, Snake};

use super::piece_view::Pieces;
use super::pieces::{Piece, Shape};
use crate::play::Play;
use crate::reactive::effect;

#[component]
pub fn Props() -> impl IntoView {
    let play = expect_context::<&Play>();
    let scene = &play.scene;
    let (foods, bursts) = (RwSignal::new(Vec::new()), RwSignal::new(Vec::new()));

    let mut marked = Vec::new();
    effect(move || {
        mark(&mut marked, &scene.food.read());
        foods.set(
            marked
                .iter()
                .flat_map(|&(food, pair)| food_pieces(food, pair))
                .collect(),
        );
    });
    effect(move || {
        let events = play.events.read();
        // A board that jumps from state to state has no moment in which to show them.
        if scene.stride.read_untracked().is_some() {
            bursts.set(events.iter().filter_map(burst).collect());
        }
    });
    let pieces = Signal::derive(move || {
        let mut pieces: Vec<Piece> = foods.get();
        pieces.extend(
            scene
                .bonus
                .get()
                .map(|bonus| Piece::new(bonus.cell(), Shape::Bonus)),
        );
        pieces.extend(scene.snakes.read().iter().flatten().filter_map(crash));
        pieces.extend(bursts.get());
        pieces
    });
    view! { <Pieces pieces is_ghost=false /> }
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

fn food_pieces(food: Food, pair: u8) -> impl Iterator<Item = Piece> {
    let shape = food.twin().map_or(Shape::Apple, |_| Shape::Portal { pair });
    food.cells().map(move |cell| Piece::new(cell, shape))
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
