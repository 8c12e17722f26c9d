//! Only the cells round a head are lit. Eating widens the light for a while.

use super::Descriptor;
use crate::{Game, Twist};

const NARROWEST: u32 = 3;
const WIDEST: u32 = 6;
/// The light loses a cell in this many steps.
const STEPS_PER_CELL: u32 = 6;

pub(super) const TWIST: Descriptor = Descriptor {
    sight,
    ..Descriptor::new(Twist::Lantern, "lantern")
};

/// A game begins as if after a meal, so that the player sees the dark close in.
fn sight(game: &Game, player: usize) -> Option<u8> {
    let steps_unfed = game.steps - game.snakes.get(player)?.fed_at;
    let cells = WIDEST.saturating_sub(steps_unfed / STEPS_PER_CELL);
    Some(cells.max(NARROWEST) as u8)
}
