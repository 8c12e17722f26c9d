//! A head leaving one edge enters at the opposite edge.

use crate::{Cell, Direction, Rules, Twist};

/// Where a head comes back in after leaving the board from `cell`.
pub(crate) fn far_side(rules: &Rules, cell: Cell, direction: Direction) -> Option<Cell> {
    rules.twists.has(Twist::Wrap).then(|| match direction {
        Direction::Up => Cell::new(cell.x(), rules.size.rows() - 1),
        Direction::Right => Cell::new(0, cell.y()),
        Direction::Down => Cell::new(cell.x(), 0),
        Direction::Left => Cell::new(rules.size.cols() - 1, cell.y()),
    })
}
