//! Every second food adds a wall cell.

use crate::dice::{Dice, Stream};
use crate::step::walls;
use crate::{Cell, Game, Twist};

const FOODS_PER_BRICK: u32 = 2;
/// No brick lands within this many steps of a head, which leaves time to react.
const CLEARANCE: usize = 3;

pub(crate) fn add(game: &mut Game, nth_food: u32) {
    if !game.rules.twists.has(Twist::Bricks) || !nth_food.is_multiple_of(FOODS_PER_BRICK) {
        return;
    }
    let mut candidates = game.grid.free().clone();
    for cell in near_heads(game) {
        candidates.set(cell, false);
    }
    let mut dice = Dice::new(game.seed, Stream::Brick, nth_food);
    while let Some(cell) = dice.pick(&candidates) {
        if walls::try_add(game, cell) {
            return;
        }
        candidates.set(cell, false);
    }
}

fn near_heads(game: &Game) -> Vec<Cell> {
    let mut cells: Vec<Cell> = game
        .snakes
        .iter()
        .filter(|snake| snake.is_alive())
        .map(|snake| snake.head)
        .collect();
    for _ in 0..CLEARANCE {
        for index in 0..cells.len() {
            let cell = cells[index];
            cells.extend(game.rules.neighbours(cell));
        }
    }
    cells
}
