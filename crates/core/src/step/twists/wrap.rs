//! A head leaving one edge enters at the opposite edge.

use super::Descriptor;
use crate::{Cell, Direction, Rules, Twist};

pub(super) const TWIST: Descriptor = Descriptor {
    past_edge: far_side,
    ..Descriptor::new(Twist::Wrap, "wrap")
};

fn far_side(rules: &Rules, cell: Cell, direction: Direction) -> Option<Cell> {
    Some(match direction {
        Direction::Up => Cell::new(cell.x(), rules.size.rows() - 1),
        Direction::Right => Cell::new(0, cell.y()),
        Direction::Down => Cell::new(cell.x(), 0),
        Direction::Left => Cell::new(rules.size.cols() - 1, cell.y()),
    })
}
