use crate::cell_set::CellSet;
use crate::dice::Dice;
use crate::{Cell, Size};

/// What stands on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Occupant {
    /// Nothing.
    Free,
    /// A maze wall or a brick.
    Wall,
    /// Part of this player's snake.
    Snake(u8),
    /// Food, or one end of a portal.
    Food,
    /// The bonus.
    Bonus,
}

/// The occupant of every cell, so that no question about a cell needs a walk along a snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grid {
    size: Size,
    occupants: Vec<Occupant>,
    free: CellSet,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            occupants: vec![Occupant::Free; size.area()],
            free: CellSet::matching(size, |_| true),
        }
    }

    pub fn at(&self, cell: Cell) -> Occupant {
        self.occupants[self.size.index(cell)]
    }

    pub fn put(&mut self, cell: Cell, occupant: Occupant) {
        self.occupants[self.size.index(cell)] = occupant;
        self.free.set(cell, occupant == Occupant::Free);
    }

    pub fn free(&self) -> &CellSet {
        &self.free
    }

    /// One of `candidates`, uniformly. The first draw is over the whole board, so that two games of
    /// one seed agree on it wherever that cell is a candidate in both.
    pub fn draw(&self, mut dice: Dice, candidates: &CellSet) -> Option<Cell> {
        let first = self.size.cell(dice.below(self.size.area()));
        if candidates.contains(first) {
            Some(first)
        } else {
            dice.pick(candidates)
        }
    }
}
