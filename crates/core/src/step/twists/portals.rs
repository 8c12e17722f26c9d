//! Food comes in pairs, and a head that enters one stands on its twin.

use super::Descriptor;
use crate::step::placing::place_food;
use crate::{Cell, Food, Game, Twist};

pub(super) const TWIST: Descriptor = Descriptor {
    // On the edge, a head could come out facing the wall.
    food_margin: 1,
    exit,
    on_food: place_twin,
    ..Descriptor::new(Twist::Portals, "portals")
};

fn exit(game: &Game, cell: Cell) -> Cell {
    let entered = game.foods.iter().find(|food| food.is_loose_on(cell));
    entered
        .and_then(|food| food.cells().find(|&end| end != cell))
        .unwrap_or(cell)
}

/// With no free cell left for it, the food stays single.
fn place_twin(game: &mut Game, food: &mut Food) {
    food.twin = place_food(game);
}
