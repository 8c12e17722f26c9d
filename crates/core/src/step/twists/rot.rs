//! Food that is left for columns + rows steps becomes a wall.

use super::Descriptor;
use crate::step::movement::Move;
use crate::step::walls;
use crate::{Event, Food, Game, Occupant, Twist};

pub(super) const TWIST: Descriptor = Descriptor {
    // A lone food is always reached in time, and would leave nothing to choose.
    extra_foods: 2,
    on_step: age,
    on_food: start_clock,
    ..Descriptor::new(Twist::Rot, "rot")
};

fn start_clock(game: &mut Game, food: &mut Food) {
    food.steps_left = Some(game.rules.size.cols() + game.rules.size.rows());
}

fn age(game: &mut Game, _: &[Move]) {
    for index in (0..game.foods.len()).rev() {
        let food = &mut game.foods[index];
        if food.is_loose() {
            food.steps_left = food.steps_left.map(|steps| steps.saturating_sub(1));
        }
        if food.steps_left == Some(0) && !is_nearly_caught(game, index) {
            petrify(game, index);
        }
    }
}

/// Food never turns to stone under the nose of a snake that is going for it.
fn is_nearly_caught(game: &Game, index: usize) -> bool {
    let near = walls::near_heads(game);
    game.foods[index].cells().any(|cell| near.contains(&cell))
}

/// Where a wall would cut the board in two, the food only goes.
fn petrify(game: &mut Game, index: usize) {
    for cell in game.foods.remove(index).cells() {
        game.grid.put(cell, Occupant::Free);
        if walls::may_block(game, cell) {
            walls::add(game, cell);
        }
        game.events.push(Event::Rotted { cell });
    }
}
