//! A move that would kill makes the snake wait for another direction.

use crate::step::movement::Move;
use crate::{Event, Game, Twist};

/// Stops a fatal step before it happens, unless no direction is safe.
pub(crate) fn holds_back(game: &mut Game, moves: &[Move]) -> bool {
    let [step] = moves else { return false };
    let holds = game.rules.twists.has(Twist::Zen)
        && step.death.is_some()
        && game.ways_out(step.player).next().is_some();
    if holds {
        game.snakes[step.player].wait();
        game.events.push(Event::Waited);
    }
    holds
}
