//! Each food sits in a solid box until its key is collected.

use super::Descriptor;
use crate::aim::Aim;
use crate::dice::{Dice, Stream};
use crate::step::movement::Move;
use crate::step::{placing, walls};
use crate::{Cell, Event, Food, Game, Lock, Occupant, Twist};

pub(super) const TWIST: Descriptor = Descriptor {
    on_arrival: unlock,
    on_food: lock,
    aims,
    ..Descriptor::new(Twist::Keys, "keys")
};

/// On a board too crowded for a box and a key, the food stays loose.
fn lock(game: &mut Game, food: &mut Food) {
    food.cell = move_into_box(game, food.cell, 2 * food.number);
    food.twin = (food.twin).map(|twin| move_into_box(game, twin, 2 * food.number + 1));
    let is_boxed = food.cells().all(|end| game.grid.at(end) == Occupant::Box);
    let dice = Dice::new(game.seed, Stream::Key, food.number);
    let key = dice.find(game.grid.free().clone(), |cell| {
        !walls::is_dead_end(game, cell)
    });
    match key.filter(|_| is_boxed) {
        Some(key) => {
            game.grid.put(key, Occupant::Key);
            food.lock = Some(Lock::Key(key));
        }
        None => game.grid.put_all(food.cells(), Occupant::Food),
    }
}

/// A box is solid, so it may not stand everywhere that food may.
fn move_into_box(game: &mut Game, from: Cell, nth_box: u32) -> Cell {
    game.grid.put(from, Occupant::Free);
    let dice = Dice::new(game.seed, Stream::Box, nth_box);
    let site = walls::find_site(game, dice, placing::cells_for_food(game));
    let (cell, occupant) = site.map_or((from, Occupant::Food), |site| (site, Occupant::Box));
    game.grid.put(cell, occupant);
    cell
}

pub(in crate::step) fn unlock(game: &mut Game, step: &Move, cell: Cell) {
    let mut foods = game.foods.iter_mut();
    if let Some(food) = foods.find(|food| food.lock == Some(Lock::Key(cell))) {
        food.lock = None;
        game.grid.put_all(food.cells(), Occupant::Food);
        game.events.push(Event::Unlocked {
            player: step.player,
            cell: food.cell,
        });
    }
}

fn aims(game: &Game, _player: usize, aims: &mut Vec<Aim>) {
    for food in &game.foods {
        if let Some(Lock::Key(key)) = food.lock {
            aims.push(Aim::at(key));
        }
    }
}
