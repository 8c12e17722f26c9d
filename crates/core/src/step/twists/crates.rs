//! Each food sits in a crate until that is pushed onto its mark, which is the food's own cell.

use std::cmp::Reverse;
use std::collections::VecDeque;

use super::Descriptor;
use crate::aim::Aim;
use crate::cell_set::CellSet;
use crate::dice::{Dice, Stream};
use crate::step::movement::Move;
use crate::{Cell, Direction, Event, Food, Game, Lock, Occupant, Twist};

/// The steps between a new crate and its mark.
const DISTANCES: std::ops::RangeInclusive<u32> = 2..=4;

pub(super) const TWIST: Descriptor = Descriptor {
    excludes: &[Twist::Portals, Twist::Keys],
    food_margin: 1,
    on_arrival: push,
    on_step: break_stranded,
    on_food: pack,
    aims,
    ..Descriptor::new(Twist::Crates, "crates")
};

/// On a board too crowded for a crate, the food stays loose.
fn pack(game: &mut Game, food: &mut Food) {
    let (mark, size) = (food.cell, game.rules.size);
    let will_do = |cell| game.grid.free().contains(cell) && can_reach(game, cell, mark);
    let mut nearby = CellSet::empty(size);
    for cell in size.around(mark, *DISTANCES.end() as u8) {
        nearby.set(cell, DISTANCES.contains(&game.rules.distance(cell, mark)));
    }
    // The first lies in line with its mark, so that pushing straight on shows what crates are for.
    let back = |cell| size.neighbour(cell, game.snakes[0].heading().opposite());
    let in_line = back(mark).and_then(back).filter(|_| food.number == 0);
    let site = in_line
        .filter(|&cell| will_do(cell))
        .or_else(|| Dice::new(game.seed, Stream::Crate, food.number).find(nearby, will_do));
    if let Some(site) = site {
        game.grid.put(site, Occupant::Crate);
        game.grid.put(mark, Occupant::Free);
        game.grid.reserve(mark, true);
        food.lock = Some(Lock::Crate(site));
    }
}

/// A crate never kills: one that cannot give way breaks.
pub(in crate::step) fn push(game: &mut Game, step: &Move, cell: Cell) {
    let is_here = |food: &Food| food.lock == Some(Lock::Crate(cell));
    let Some(index) = game.foods.iter().position(is_here) else {
        return;
    };
    let beyond = game.rules.neighbour(cell, step.heading);
    let food = &mut game.foods[index];
    match beyond.filter(|&to| game.grid.at(to) == Occupant::Free) {
        Some(to) if to == food.cell => {
            food.lock = None;
            game.grid.reserve(to, false);
            game.grid.put(to, Occupant::Food);
            game.events.push(Event::Unlocked {
                player: step.player,
                cell: to,
            });
        }
        Some(to) => {
            food.lock = Some(Lock::Crate(to));
            game.grid.put(to, Occupant::Crate);
            game.events.push(Event::Pushed { cell: to });
        }
        None => smash(game, index, cell),
    }
}

pub(in crate::step) fn break_stranded(game: &mut Game, _: &[Move]) {
    for index in (0..game.foods.len()).rev() {
        let food = game.foods[index];
        if let Some(Lock::Crate(cell)) = food.lock
            && !can_reach(game, cell, food.cell)
        {
            game.grid.put(cell, Occupant::Free);
            smash(game, index, cell);
        }
    }
}

/// The board is restocked in the same step.
fn smash(game: &mut Game, index: usize, cell: Cell) {
    let food = game.foods.remove(index);
    game.grid.reserve(food.cell, false);
    game.events.push(Event::Smashed { cell });
}

/// Where a crate on `from` goes if it is pushed this way, provided that walls allow the push.
fn pushed(game: &Game, from: Cell, way: Direction) -> Option<Cell> {
    let open = |way| {
        let next = game.rules.neighbour(from, way);
        next.filter(|&cell| !game.grid.at(cell).is_solid())
    };
    open(way.opposite()).and(open(way))
}

/// Trying the pushes toward the mark first keeps the search short on any board.
fn can_reach(game: &Game, from: Cell, mark: Cell) -> bool {
    let mut seen = CellSet::empty(game.rules.size);
    let mut to_try = vec![from];
    while let Some(cell) = to_try.pop() {
        if cell == mark {
            return true;
        }
        let mut pushes = Direction::ALL.map(|way| pushed(game, cell, way));
        pushes.sort_unstable_by_key(|to| Reverse(to.map(|to| game.rules.distance(to, mark))));
        to_try.extend(pushes.into_iter().flatten().filter(|&to| seen.insert(to)));
    }
    false
}

fn aims(game: &Game, _player: usize, aims: &mut Vec<Aim>) {
    for food in &game.foods {
        if let Some(Lock::Crate(cell)) = food.lock {
            let heading = first_push(game, cell, food.cell);
            // A body in the crate's way would break it.
            let keep_clear = heading.and_then(|way| pushed(game, cell, way));
            aims.push(Aim {
                cell,
                heading,
                keep_clear,
            });
        }
    }
}

/// How the fewest pushes from `start` to `mark` begin, found by working back from the mark.
fn first_push(game: &Game, start: Cell, mark: Cell) -> Option<Direction> {
    let mut seen = CellSet::empty(game.rules.size);
    let mut frontier = VecDeque::from([mark]);
    while let Some(to) = frontier.pop_front() {
        for way in Direction::ALL {
            let from = game.rules.neighbour(to, way.opposite());
            match from.filter(|&from| pushed(game, from, way) == Some(to)) {
                Some(from) if from == start => return Some(way),
                Some(from) if seen.insert(from) => frontier.push_back(from),
                _ => {}
            }
        }
    }
    None
}
