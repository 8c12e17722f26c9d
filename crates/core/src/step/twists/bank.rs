//! Food scores only when it is brought to the nest, and the more at once the better.

use super::Descriptor;
use crate::aim::Aim;
use crate::cell_set::CellSet;
use crate::dice::{Dice, Stream};
use crate::step::movement::Move;
use crate::step::walls;
use crate::{Cell, Event, Game, Outcome, Snake, Twist};

/// The load that is worth a trip to the nest.
const FULL_LOAD: u32 = 5;
/// The load that is worth bringing home when the nest is nearer than any food.
const FAIR_LOAD: u32 = 4;

pub(super) const TWIST: Descriptor = Descriptor {
    // A party's round goes to the survivor, whatever the scores.
    is_solo: true,
    set_up: build_nest,
    on_meal: carry,
    on_arrival: visit,
    on_end: pay_winner,
    aims,
    ..Descriptor::new(Twist::Bank, "bank")
};

impl Snake {
    /// What the food that it carries would pay at the nest.
    pub const fn payout(&self) -> u32 {
        self.carried.saturating_mul(self.carried + 1) / 2
    }
}

fn build_nest(game: &mut Game) {
    if game.nest.is_some() {
        return;
    }
    let size = game.rules.size;
    let inner = CellSet::matching(size, |cell| size.depth(cell) >= 1);
    let dice = Dice::new(game.seed, Stream::Nest, 0);
    let sites = inner
        .intersection(game.grid.free())
        .intersection(&game.food_area);
    game.nest = dice.find(sites, |cell| !walls::is_dead_end(game, cell));
    if let Some(nest) = game.nest {
        game.grid.reserve(nest, true);
    }
}

fn carry(game: &mut Game, player: usize, points: u32) -> u32 {
    game.snakes[player].carried += points;
    0
}

fn visit(game: &mut Game, step: &Move, cell: Cell) {
    if game.nest == Some(cell) {
        pay(game, step.player, cell);
    }
}

/// On a full board there is no way left to the nest. A finish line is no such excuse.
fn pay_winner(game: &mut Game) {
    if let (Some(Outcome::Won(player)), Some(nest)) = (game.outcome, game.nest)
        && game.steps_left() != Some(0)
    {
        pay(game, player, nest);
    }
}

fn pay(game: &mut Game, player: usize, cell: Cell) {
    let snake = &mut game.snakes[player];
    let points = snake.payout();
    if points > 0 {
        (snake.score, snake.carried) = (snake.score.saturating_add(points), 0);
        game.events.push(Event::Banked {
            player,
            cell,
            points,
        });
    }
}

fn aims(game: &Game, player: usize, aims: &mut Vec<Aim>) {
    let Some(nest) = game.nest else { return };
    let load = game.snakes[player].carried;
    if load >= FULL_LOAD {
        aims.clear();
    }
    if load >= FAIR_LOAD {
        aims.push(Aim::at(nest));
    }
}
