//! A move that would kill makes the snake wait for another direction.

use super::Descriptor;
use crate::step::movement::Move;
use crate::{Event, Game, Twist};

pub(super) const TWIST: Descriptor = Descriptor {
    is_solo: true,
    holds_back,
    ..Descriptor::new(Twist::Zen, "zen")
};

/// Stops a fatal step before it happens, unless no direction is safe.
fn holds_back(game: &mut Game, moves: &[Move]) -> bool {
    let [step] = moves else { return false };
    let holds = step.death.is_some() && game.ways_out(step.player).next().is_some();
    if holds {
        game.snakes[step.player].wait();
        game.events.push(Event::Waited);
    }
    holds
}
