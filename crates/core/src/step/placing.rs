//! Finding the cell for the next food.

use crate::cell_set::CellSet;
use crate::dice::{Dice, Stream};
use crate::{Cell, Game, Occupant};

/// Marks one free cell as food, if any is left.
pub(super) fn place_food(game: &mut Game) -> Option<Cell> {
    let dice = Dice::new(game.seed, Stream::Food, game.foods_placed);
    let cell = game.grid.draw(dice, &cells_for_food(game))?;
    game.foods_placed += 1;
    game.grid.put(cell, Occupant::Food);
    Some(cell)
}

pub(super) fn cells_for_food(game: &Game) -> CellSet {
    let preferred = game.grid.free().intersection(&game.food_area);
    if preferred.len() > 0 {
        preferred
    } else {
        game.grid.free().clone()
    }
}
