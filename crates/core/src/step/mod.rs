//! One step of the game, as a list of stages. Twists take part through their descriptors' hooks.

pub(crate) mod collision;
pub(crate) mod course;
mod ending;
pub(crate) mod feeding;
pub(crate) mod movement;
mod placing;
pub(crate) mod twists;
mod walls;

#[cfg(test)]
mod tests;

use crate::{Event, Game};

pub(crate) fn run(game: &mut Game) {
    let (level, eaten) = (game.level(), game.eaten);

    let mut moves = movement::plan(game);
    collision::judge(game, &mut moves);
    if game.twists().any(|twist| (twist.holds_back)(game, &moves)) {
        return;
    }
    movement::apply(game, &moves);
    feeding::eat(game, &moves);
    for step in &moves {
        if let Some(cell) = step.arrival() {
            game.twists()
                .for_each(|it| (it.on_arrival)(game, step, cell));
        }
    }
    game.twists().for_each(|it| (it.on_step)(game, &moves));
    course::advance(game, &moves);
    feeding::restock(game);
    // Several snakes may eat in one step, and each food counts.
    for nth in eaten + 1..=game.eaten {
        game.twists().for_each(|it| (it.after_nth_food)(game, nth));
    }
    if game.level() > level {
        game.events.push(Event::Levelled(game.level()));
    }
    ending::judge(game);
}
