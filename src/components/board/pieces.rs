//! The things on the board that stand still, and their sorting into tiles.

use snake_core::{Cell, Direction, Rules, Size, Snake};

use super::pose::Pose;

/// Cells per side of a tile. `style/board.css` has the same number.
pub const TILE: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Piece {
    pub cell: Cell,
    pub shape: Shape,
}

impl Piece {
    pub fn new(cell: Cell, shape: Shape) -> Self {
        Self { cell, shape }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shape {
    Wall,
    Body {
        player: u8,
        /// The way to the next cell toward the tail, unless a portal lies between.
        behind: Option<Direction>,
        /// The edge of the board through which the snake goes on.
        exit: Option<Direction>,
    },
    /// In 3D, the cube under a head, or the one that follows a tail. It may slide in along a heading.
    Carriage {
        player: u8,
        is_head: bool,
        sliding: Option<Direction>,
    },
    Apple,
    Portal {
        pair: u8,
    },
    Bonus,
    /// The moment of a bite, or of taking a bonus worth this much.
    Burst {
        bonus: u8,
    },
    /// The cell that was hit, or the edge beside it.
    Crash {
        edge: Option<Direction>,
    },
}

/// The pieces of each tile, tiles in reading order.
pub struct Layout {
    across: usize,
    pub tiles: Vec<Vec<Piece>>,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let [across, down] =
            [size.cols(), size.rows()].map(|side| usize::from(side.div_ceil(TILE)));
        Self {
            across,
            tiles: vec![Vec::new(); across * down],
        }
    }

    /// The top-left cell of a tile.
    pub fn origin(&self, tile: usize) -> Cell {
        Cell::new(
            (tile % self.across) as u8 * TILE,
            (tile / self.across) as u8 * TILE,
        )
    }

    pub fn add_walls(&mut self, walls: &[Cell]) {
        walls.iter().for_each(|&cell| self.add(cell, Shape::Wall));
    }

    pub fn add_body(&mut self, snake: &Snake, player: u8, rules: &Rules) {
        let mut behind = None;
        let mut cell = snake.tail();
        for ahead in snake.cells().rev().skip(1) {
            let (onward, exit) = link(cell, ahead, rules);
            self.add(
                cell,
                Shape::Body {
                    player,
                    behind,
                    exit,
                },
            );
            (cell, behind) = (ahead, onward.map(Direction::opposite));
        }
    }

    pub fn add_carriages(&mut self, pose: Pose, player: u8) {
        for end in [
            Some(pose.head),
            pose.tail.filter(|tail| tail.glides_from.is_some()),
        ]
        .into_iter()
        .flatten()
        {
            self.add(
                end.cell,
                Shape::Carriage {
                    player,
                    is_head: end == pose.head,
                    sliding: end.glides_from.map(|_| end.heading),
                },
            );
        }
    }

    fn add(&mut self, cell: Cell, shape: Shape) {
        let tile = usize::from(cell.y() / TILE) * self.across + usize::from(cell.x() / TILE);
        if let Some(pieces) = self.tiles.get_mut(tile) {
            pieces.push(Piece::new(cell, shape));
        }
    }
}

/// The step from one cell of a body to the next, and that same step if it crosses the edge.
fn link(from: Cell, to: Cell, rules: &Rules) -> (Option<Direction>, Option<Direction>) {
    // Plain neighbours are told by subtraction, since this runs for every cell on every step.
    match (to.x() as i8 - from.x() as i8, to.y() as i8 - from.y() as i8) {
        (0, -1) => (Some(Direction::Up), None),
        (1, 0) => (Some(Direction::Right), None),
        (0, 1) => (Some(Direction::Down), None),
        (-1, 0) => (Some(Direction::Left), None),
        _ => (
            rules.direction_between(from, to),
            rules.direction_between(from, to),
        ),
    }
}
