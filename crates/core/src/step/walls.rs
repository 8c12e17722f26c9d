//! Adding wall cells without ever cutting the board in two.

use std::collections::VecDeque;

use crate::cell_set::CellSet;
use crate::{Cell, Game, Occupant};

/// Makes `cell` a wall, if it is free and all other open cells stay connected.
pub(super) fn try_add(game: &mut Game, cell: Cell) -> bool {
    let allowed = game.grid.at(cell) == Occupant::Free && has_way_around(game, cell);
    if allowed {
        game.grid.put(cell, Occupant::Wall);
        game.walls.push(cell);
    }
    allowed
}

/// The board is connected now, so it stays so if the neighbours of `blocked` still reach each other.
fn has_way_around(game: &Game, blocked: Cell) -> bool {
    let is_open = |cell: &Cell| *cell != blocked && game.grid.at(*cell) != Occupant::Wall;
    let mut unreached: Vec<Cell> = game.rules.neighbours(blocked).filter(is_open).collect();
    let mut frontier: VecDeque<Cell> = unreached.pop().into_iter().collect();
    let mut seen = CellSet::empty(game.rules.size);
    while let Some(cell) = frontier.pop_front() {
        unreached.retain(|&neighbour| neighbour != cell);
        if unreached.is_empty() {
            return true;
        }
        for next in game.rules.neighbours(cell).filter(is_open) {
            if !seen.contains(next) {
                seen.set(next, true);
                frontier.push_back(next);
            }
        }
    }
    false
}
