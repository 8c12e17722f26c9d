//! The one-way system that the autopilot keeps to.
//!
//! Rows and columns are one-way lanes that alternate in direction. They close into rings: one in
//! each 2×2 block, one round each *crossing* where four blocks meet, and one along the rim of the
//! board. Every cell lies on exactly two rings, and its two exits are the next cell of each.

use crate::{Cell, Direction, Size};

/// A cell, by its position in reading order.
pub(super) type Spot = u16;

/// A ring, by a number below the board's area.
pub(super) type Ring = u16;

/// The ring along the edge of the board.
pub(super) const RIM: Ring = 0;

/// Which of a cell's exits follows its block.
pub(super) const BLOCK: usize = 0;
/// Which of a cell's exits follows its crossing, or the rim.
pub(super) const CROSSING: usize = 1;

/// One way out of a cell.
#[derive(Clone, Copy, Debug)]
pub(super) struct Exit {
    /// The ring that it follows.
    pub ring: Ring,
    pub to: Spot,
}

#[derive(Clone, Debug)]
pub(super) struct Lanes {
    size: Size,
    exits: Vec<[Exit; 2]>,
}

impl Lanes {
    /// The lanes of a board with even sides, laid so that the one through `cell` runs `heading`.
    pub fn new(size: Size, cell: Cell, heading: Direction) -> Self {
        let reversed = !anticlockwise_ways(cell).contains(&heading);
        let exits = size.cells().map(|cell| {
            let [round, across] = anticlockwise_ways(cell);
            let ways = if reversed {
                [across.opposite(), round.opposite()]
            } else {
                [round, across]
            };
            exits(size, cell, ways)
        });
        Self {
            size,
            exits: exits.collect(),
        }
    }

    pub fn exits(&self, spot: Spot) -> [Exit; 2] {
        self.exits[usize::from(spot)]
    }

    pub fn area(&self) -> usize {
        self.exits.len()
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        self.size.index(cell) as Spot
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        self.size.cell(spot.into())
    }
}

/// The way round the cell's own block, and the way across into the next block.
fn anticlockwise_ways(cell: Cell) -> [Direction; 2] {
    match (cell.x() % 2, cell.y() % 2) {
        (0, 0) => [Direction::Down, Direction::Left],
        (0, _) => [Direction::Right, Direction::Down],
        (_, 0) => [Direction::Left, Direction::Up],
        _ => [Direction::Up, Direction::Right],
    }
}

/// A crossing is numbered by its top-left cell and a block by its top-right one, so no two rings
/// share a number and 0 is left for the rim.
fn exits(size: Size, cell: Cell, ways: [Direction; 2]) -> [Exit; 2] {
    let number = |cell| size.index(cell) as u16;
    let (x, y) = (cell.x(), cell.y());
    let block = number(Cell::new(x | 1, y & !1));
    let crossing = if size.depth(cell) == 0 {
        RIM
    } else {
        number(Cell::new((x - 1) | 1, (y - 1) | 1))
    };
    let [round, across] = ways.map(|way| size.neighbour(cell, way));
    let round = round.unwrap_or(cell);
    // Where the way across would leave the board, the rim runs with the block.
    [(block, round), (crossing, across.unwrap_or(round))].map(|(ring, to)| Exit {
        ring,
        to: number(to),
    })
}
