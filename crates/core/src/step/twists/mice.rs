//! Every third step, food moves one free cell away from the nearest head.

use super::Descriptor;
use crate::step::movement::Move;
use crate::step::walls;
use crate::{Cell, Game, Occupant, Twist};

/// A snake is this many times faster, and so catches up on any board.
const STEPS_PER_HOP: u32 = 3;

pub(super) const TWIST: Descriptor = Descriptor {
    on_step: scatter,
    ..Descriptor::new(Twist::Mice, "mice")
};

fn scatter(game: &mut Game, _: &[Move]) {
    if !game.steps.is_multiple_of(STEPS_PER_HOP) {
        return;
    }
    for index in 0..game.foods.len() {
        let food = game.foods[index];
        if food.is_loose() {
            game.foods[index].cell = flee(game, food.cell);
            game.foods[index].twin = food.twin.map(|twin| flee(game, twin));
        }
    }
}

/// Takes a mouse to the safest cell beside it, if that is safer than where it is.
fn flee(game: &mut Game, from: Cell) -> Cell {
    let safety = |cell| game.heads().map(|head| gap(game, head, cell)).min();
    let is_refuge = |&cell: &Cell| {
        game.grid.free().contains(cell)
            && game.food_area.contains(cell)
            && !walls::is_dead_end(game, cell)
    };
    let choices = game.rules.neighbours(from).filter(is_refuge).chain([from]);
    let to = choices.max_by_key(|&cell| safety(cell)).unwrap_or(from);
    game.grid.put(from, Occupant::Free);
    game.grid.put(to, Occupant::Food);
    to
}

/// The square of the straight distance, so that a mouse runs on rather than dodging aside.
fn gap(game: &Game, a: Cell, b: Cell) -> u32 {
    game.rules.span(a, b).map(|side| side * side).iter().sum()
}
