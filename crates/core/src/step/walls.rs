//! Adding solid things without ever cutting the board in two or taking a head by surprise.

use std::collections::VecDeque;

use crate::cell_set::CellSet;
use crate::dice::Dice;
use crate::{Cell, Game, Occupant};

/// Nothing solid appears within this many steps of a head, which leaves time to react.
const CLEARANCE: usize = 3;

pub(super) fn add(game: &mut Game, cell: Cell) {
    game.grid.put(cell, Occupant::Wall);
    game.walls.push(cell);
}

/// One of `candidates` that is clear of every head and [may be blocked](may_block).
pub(super) fn find_site(game: &Game, dice: Dice, mut candidates: CellSet) -> Option<Cell> {
    for cell in near_heads(game) {
        candidates.set(cell, false);
    }
    dice.find(candidates, |cell| may_block(game, cell))
}

/// Whether `cell` is free, and everything else stays within reach without it.
pub(super) fn may_block(game: &Game, cell: Cell) -> bool {
    let needs_room = |next| game.grid.at(next) == Occupant::Box || game.grid.is_reserved(next);
    game.grid.free().contains(cell)
        && !game.rules.neighbours(cell).any(needs_room)
        && has_way_around(game, cell)
}

/// Whether a head that enters `cell` would have no way to leave.
pub(super) fn is_dead_end(game: &Game, cell: Cell) -> bool {
    let sides = game.rules.neighbours(cell);
    sides.filter(|&next| !game.grid.at(next).is_solid()).count() < 2
}

pub(super) fn near_heads(game: &Game) -> Vec<Cell> {
    let mut cells: Vec<Cell> = game.heads().collect();
    for _ in 0..CLEARANCE {
        for index in 0..cells.len() {
            let cell = cells[index];
            cells.extend(game.rules.neighbours(cell));
        }
    }
    cells
}

/// The board is connected now, so it stays so if the neighbours of `blocked` still reach each other.
fn has_way_around(game: &Game, blocked: Cell) -> bool {
    let is_open = |cell: &Cell| *cell != blocked && !game.grid.at(*cell).is_solid();
    let mut unreached: Vec<Cell> = game.rules.neighbours(blocked).filter(is_open).collect();
    let mut frontier: VecDeque<Cell> = unreached.pop().into_iter().collect();
    let mut seen = CellSet::empty(game.rules.size);
    while let Some(cell) = frontier.pop_front() {
        unreached.retain(|&neighbour| neighbour != cell);
        if unreached.is_empty() {
            return true;
        }
        for next in game.rules.neighbours(cell).filter(is_open) {
            if seen.insert(next) {
                frontier.push_back(next);
            }
        }
    }
    false
}
