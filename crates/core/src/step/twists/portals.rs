//! Food comes in pairs, and a head that enters one stands on its twin.

use crate::step::placing::place_food;
use crate::{Cell, Food, Game, Occupant, Rules, Twist};

/// Where a head that enters `cell` ends up.
pub(crate) fn exit(game: &Game, cell: Cell) -> Cell {
    let entered = game.foods.iter().find(|food| food.covers(cell));
    entered
        .and_then(|food| food.cells().find(|&end| end != cell))
        .unwrap_or(cell)
}

/// Frees the end of an eaten pair that no head stands on.
pub(crate) fn close(game: &mut Game, eaten: Food) {
    for cell in eaten.cells() {
        if game.grid.at(cell) == Occupant::Food {
            game.grid.put(cell, Occupant::Free);
        }
    }
}

/// The second half of a pair. With no free cell left for it, the food stays single.
pub(crate) fn place_twin(game: &mut Game) -> Option<Cell> {
    if game.rules.twists.has(Twist::Portals) {
        place_food(game)
    } else {
        None
    }
}

/// Pairs keep off the edge, where a head could come out facing the wall.
pub(crate) fn margin(rules: &Rules) -> u8 {
    rules.twists.has(Twist::Portals).into()
}
