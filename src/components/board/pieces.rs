//! The things on the board that stand still.

use snake_core::{Cell, Direction};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub cell: Cell,
    pub shape: Shape,
}

impl Piece {
    pub fn new(cell: Cell, shape: Shape) -> Self {
        Self { cell, shape }
    }

    /// Whether it takes over the div of `earlier`. Any other piece gets a new div, and so plays its
    /// entrance.
    pub fn continues(self, earlier: Self) -> bool {
        let is_ground = |shape| matches!(shape, Shape::Vacant | Shape::Wall | Shape::Body { .. });
        self.cell == earlier.cell
            && match (self.shape, earlier.shape) {
                (Shape::Bonus { .. }, Shape::Bonus { .. }) => true,
                (now, before) => now == before || (is_ground(now) && is_ground(before)),
            }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Vacant,
    Wall,
    Body {
        player: u8,
        /// The sides through which the body goes on, toward the tail and toward the head.
        links: [Option<Direction>; 2],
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
    Bonus {
        steps_left: u8,
    },
    /// The moment of a bite, or of taking a bonus worth this much.
    Burst {
        bonus: u8,
    },
    /// The cell that was hit, or the edge beside it.
    Crash {
        edge: Option<Direction>,
    },
}
