//! Whether the game is over, and who won.

use crate::{Event, Game, Outcome, Snake};

/// Keeps two careful snakes from circling for ever.
const PARTY_STEP_LIMIT: u32 = 3000;

pub(super) fn judge(game: &mut Game) {
    let living = game.snakes.iter().filter(|snake| snake.is_alive()).count();
    // Food has just been restocked, so having none means that none can be placed.
    let board_is_full = game.foods.is_empty();
    game.outcome = if game.rules.is_party() {
        (living <= 1 || board_is_full || game.steps >= PARTY_STEP_LIMIT)
            .then(|| longest_living(&game.snakes))
    } else if living == 0 {
        Some(Outcome::Lost)
    } else {
        board_is_full.then_some(Outcome::Won(0))
    };
    if let Some(outcome) = game.outcome {
        game.twists().for_each(|twist| (twist.on_end)(game));
        game.events.push(Event::Ended(outcome));
    }
}

fn longest_living(snakes: &[Snake]) -> Outcome {
    let living = || {
        snakes
            .iter()
            .enumerate()
            .filter(|(_, snake)| snake.is_alive())
    };
    let longest = living().map(|(_, snake)| snake.length()).max();
    let mut leaders = living().filter(|(_, snake)| Some(snake.length()) == longest);
    match (leaders.next(), leaders.next()) {
        (Some((player, _)), None) => Outcome::Won(player),
        _ => Outcome::Draw,
    }
}
