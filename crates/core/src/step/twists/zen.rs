//! A move that would kill makes the snake wait for another direction.

use crate::step::collision;
use crate::step::movement::Move;
use crate::{Direction, Event, Game, Twist};

/// Stops a fatal step before it happens, unless no direction is safe.
pub(crate) fn holds_back(game: &mut Game, moves: &[Move]) -> bool {
    let [step] = moves else { return false };
    let holds = game.rules.twists.has(Twist::Zen)
        && step.death.is_some()
        && has_safe_direction(game, step.player);
    if holds {
        game.snakes[step.player].wait();
        game.events.push(Event::Waited);
    }
    holds
}

fn has_safe_direction(game: &Game, player: usize) -> bool {
    Direction::ALL
        .into_iter()
        .filter(|&heading| game.snakes[player].may_head(heading))
        .any(|heading| {
            let step = Move::new(game, player, heading);
            collision::cause(game, &step, &[step]).is_none()
        })
}
