//! After every fifth food, extra points show for a short while.

use super::Descriptor;
use crate::aim::Aim;
use crate::dice::{Dice, Stream};
use crate::step::movement::Move;
use crate::{Bonus, Cell, Event, Game, Occupant, Twist};

pub(crate) const FOODS_PER_BONUS: u32 = 5;

pub(super) const TWIST: Descriptor = Descriptor {
    on_step: take_or_age,
    before_food: make_room_for_food,
    after_nth_food: offer,
    aims,
    ..Descriptor::new(Twist::Bonus, "bonus")
};

fn offer(game: &mut Game, nth_food: u32) {
    if !nth_food.is_multiple_of(FOODS_PER_BONUS) {
        return;
    }
    withdraw(game);
    if let Some(cell) = game.grid.draw(
        Dice::new(game.seed, Stream::Bonus, nth_food),
        game.grid.free(),
    ) {
        game.grid.put(cell, Occupant::Bonus);
        game.bonus = Some(fresh(game, cell));
    }
}

pub(crate) fn fresh(game: &Game, cell: Cell) -> Bonus {
    let lifetime = game.rules.size.cols().midpoint(game.rules.size.rows());
    Bonus {
        cell,
        steps_left: lifetime,
        lifetime,
    }
}

fn take_or_age(game: &mut Game, moves: &[Move]) {
    let Some(bonus) = game.bonus else { return };
    if let Some(&Move { player, .. }) = moves.iter().find(|step| step.arrival() == Some(bonus.cell))
    {
        let points = bonus.points();
        game.bonus = None;
        game.snakes[player].score += points;
        game.events.push(Event::TookBonus {
            player,
            cell: bonus.cell,
            points,
        });
    } else if bonus.steps_left > 1 {
        game.bonus = Some(Bonus {
            steps_left: bonus.steps_left - 1,
            ..bonus
        });
    } else {
        withdraw(game);
    }
}

fn make_room_for_food(game: &mut Game) {
    if game.grid.free().len() == 0 {
        withdraw(game);
    }
}

fn withdraw(game: &mut Game) {
    if let Some(bonus) = game.bonus.take() {
        game.grid.put(bonus.cell, Occupant::Free);
    }
}

/// A bonus that can still be reached comes before food, which will wait.
fn aims(game: &Game, player: usize, aims: &mut Vec<Aim>) {
    let head = game.snakes[player].head();
    if let Some(bonus) = game.bonus
        && game.rules.distance(head, bonus.cell) <= bonus.steps_left.into()
    {
        *aims = vec![Aim::at(bonus.cell)];
    }
}
