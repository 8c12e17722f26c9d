use crate::{Cell, Direction, Size};

const STANDARD_LENGTH: u8 = 3;

/// Where a snake begins: a straight body behind its head.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Start {
    pub(crate) head: Cell,
    pub(crate) heading: Direction,
    pub(crate) length: u8,
}

impl Start {
    /// A snake of `length` cells. [`Rules::with_start`](crate::Rules::with_start) checks that it fits.
    pub const fn new(head: Cell, heading: Direction, length: u8) -> Self {
        Self {
            head,
            heading,
            length,
        }
    }

    pub(crate) const fn standard(size: Size) -> Self {
        Self::new(
            Cell::new(size.cols() / 4 + 1, size.rows() / 2),
            Direction::Right,
            STANDARD_LENGTH,
        )
    }

    /// A pinwheel, so that nobody starts out facing another head. The first two are opposite.
    pub(crate) fn party(size: Size) -> [Self; 4] {
        let near = (size.cols().min(size.rows()) - 2) / 6;
        let (right, bottom) = (size.cols() - 1 - near, size.rows() - 1 - near);
        let reach = STANDARD_LENGTH - 1;
        [
            (near + reach, near, Direction::Right),
            (right - reach, bottom, Direction::Left),
            (right, near + reach, Direction::Down),
            (near, bottom - reach, Direction::Up),
        ]
        .map(|(x, y, heading)| Self::new(Cell::new(x, y), heading, STANDARD_LENGTH))
    }

    /// The body, head first, as far as it lies on the board.
    pub(crate) fn cells(self, size: Size) -> impl Iterator<Item = Cell> {
        let head = Some(self.head).filter(|&head| size.contains(head));
        std::iter::successors(head, move |&cell| {
            size.neighbour(cell, self.heading.opposite())
        })
        .take(self.length.into())
    }

    /// Whether `cell` is in the row or column along which this snake sets off.
    pub(crate) fn lane_holds(self, cell: Cell) -> bool {
        match self.heading {
            Direction::Left | Direction::Right => cell.y() == self.head.y(),
            Direction::Up | Direction::Down => cell.x() == self.head.x(),
        }
    }
}
