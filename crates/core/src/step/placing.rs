//! Finding the cell for the next food.

use crate::dice::{Dice, Stream};
use crate::{Cell, Game, Occupant};

/// Marks one free cell as food, if any is left.
pub(super) fn place_food(game: &mut Game) -> Option<Cell> {
    let preferred = game.grid.free().intersection(&game.food_area);
    let candidates = if preferred.len() > 0 {
        &preferred
    } else {
        game.grid.free()
    };
    let cell = game.grid.draw(
        Dice::new(game.seed, Stream::Food, game.foods_placed),
        candidates,
    )?;
    game.foods_placed += 1;
    game.grid.put(cell, Occupant::Food);
    Some(cell)
}
