//! One step of the game, as a list of stages. A twist's stage does nothing while it is off.

pub(crate) mod collision;
mod ending;
pub(crate) mod feeding;
mod movement;
mod placing;
pub(crate) mod twists;
mod walls;

#[cfg(test)]
mod tests;

use crate::{Event, Game};
use twists::{bonus, bricks, zen};

pub(crate) fn run(game: &mut Game) {
    let (level, eaten) = (game.level(), game.eaten);

    let mut moves = movement::plan(game);
    collision::judge(game, &mut moves);
    if zen::holds_back(game, &moves) {
        return;
    }
    movement::apply(game, &moves);
    feeding::eat(game, &moves);
    bonus::take_or_age(game, &moves);
    feeding::restock(game);
    // Several snakes may eat in one step, and each food counts.
    for nth_food in eaten + 1..=game.eaten {
        bricks::add(game, nth_food);
        bonus::offer(game, nth_food);
    }
    if game.level() > level {
        game.events.push(Event::Levelled(game.level()));
    }
    ending::judge(game);
}
