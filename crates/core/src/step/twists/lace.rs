//! Every second body cell is a hole that a head may cross.

use super::Descriptor;
use crate::{Cell, Game, Occupant, Rules, Twist};

pub(super) const TWIST: Descriptor = Descriptor {
    admits: crosses_hole,
    ..Descriptor::new(Twist::Lace, "lace")
};

impl Rules {
    /// Whether a body on `cell` is a hole. Holes keep to the floor's chequers, so they stand still.
    pub const fn has_hole_on(&self, cell: Cell) -> bool {
        self.twists.has(Twist::Lace) && cell.x() % 2 != cell.y() % 2
    }
}

fn crosses_hole(game: &Game, _player: usize, cell: Cell) -> bool {
    let mut snakes = game.snakes.iter();
    let holds_a_head = snakes.any(|it| it.is_alive() && it.is_resting() && it.head() == cell);
    matches!(game.grid.at(cell), Occupant::Snake(_))
        && game.rules.has_hole_on(cell)
        && !holds_a_head
}
