//! Whether the game is over, and who won.

use crate::{Event, Game, Goal, Outcome, Snake, Tile};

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
        alive_outcome(game)
    };
    if let Some(outcome) = game.outcome {
        game.twists().for_each(|twist| (twist.on_end)(game));
        game.events.push(Event::Ended(outcome));
    }
}

fn alive_outcome(game: &Game) -> Option<Outcome> {
    let snake = &game.snakes[0];
    let is_bare = game.foods.is_empty() && game.food_to_come().next().is_none();
    let is_reached = match game.rules.goal {
        Some(Goal::Foods(foods)) => game.eaten >= foods.into(),
        Some(Goal::Score(points)) => snake.score >= points.into(),
        Some(Goal::Exit) => game
            .challenge()
            .is_some_and(|it| it.drawing().tile(snake.head) == Tile::Exit),
        Some(Goal::All) | None => is_bare,
    };
    let Some(course) = &game.course else {
        let is_at_the_line = game.steps_left() == Some(0);
        return (is_reached || is_bare || is_at_the_line).then_some(Outcome::Won(0));
    };
    if game.rules.is_puzzle {
        return (is_bare && is_reached).then_some(Outcome::Won(0));
    }
    let is_hopeless = match game.rules.goal {
        Some(Goal::All) => {
            !course.deals_food()
                && game
                    .events
                    .iter()
                    .any(|it| matches!(it, Event::Rotted { .. }))
        }
        Some(Goal::Exit) => false,
        _ => !is_reached && is_bare && snake.carried + snake.charges == 0 && game.bonus.is_none(),
    };
    if is_hopeless {
        Some(Outcome::Lost)
    } else {
        is_reached.then_some(Outcome::Won(0))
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
