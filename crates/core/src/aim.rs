use crate::{Cell, Direction};

/// Somewhere that a snake should go next, as a computer player is told it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Aim {
    pub cell: Cell,
    /// The way to be heading on arrival, if that matters.
    pub heading: Option<Direction>,
    /// A cell that the route should avoid, and on which no snake should lie by then.
    pub keep_clear: Option<Cell>,
}

impl Aim {
    pub const fn at(cell: Cell) -> Self {
        Self {
            cell,
            heading: None,
            keep_clear: None,
        }
    }

    pub fn is_met(self, cell: Cell, heading: Direction) -> bool {
        self.cell == cell && self.heading.is_none_or(|wanted| wanted == heading)
    }
}
