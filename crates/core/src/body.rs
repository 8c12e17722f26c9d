use std::collections::VecDeque;

use crate::Cell;

/// The cells behind a head, from the neck to the tail. It turns round in constant time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Body {
    cells: VecDeque<Cell>,
    is_reversed: bool,
}

impl Body {
    pub fn len(&self) -> usize {
        self.cells.len()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Cell> {
        (0..self.len()).map(|place| match self.is_reversed {
            false => self.cells[place],
            true => self.cells[self.len() - 1 - place],
        })
    }

    pub fn push_neck(&mut self, cell: Cell) {
        match self.is_reversed {
            false => self.cells.push_front(cell),
            true => self.cells.push_back(cell),
        }
    }

    pub fn pop_tail(&mut self) -> Option<Cell> {
        match self.is_reversed {
            false => self.cells.pop_back(),
            true => self.cells.pop_front(),
        }
    }

    pub fn reverse(&mut self) {
        self.is_reversed = !self.is_reversed;
    }
}

impl FromIterator<Cell> for Body {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        Self {
            cells: cells.into_iter().collect(),
            is_reversed: false,
        }
    }
}
