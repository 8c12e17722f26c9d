//! How a snake's head and tail got to where they are, which is all that gliding needs to know.

use snake_core::{Cell, Direction, Rules, Snake};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub cell: Cell,
    /// The way that a head came in, or that a tail will leave.
    pub heading: Direction,
    /// Its heading before, if it glides here from the cell behind it.
    pub glides_from: Option<Direction>,
}

impl End {
    fn at(cell: Cell, heading: Direction, before: Option<Self>, rules: &Rules) -> Self {
        // Online, a wrong guess leaves an end a cell or two from where it turns out to be.
        let is_corrected = |it: &Self| {
            rules.is_party()
                && it
                    .cell
                    .x()
                    .abs_diff(cell.x())
                    .max(it.cell.y().abs_diff(cell.y()))
                    <= 2
        };
        let is_next_door =
            |it: &Self| rules.direction_between(it.cell, cell).is_some() || is_corrected(it);
        let has_stayed = |it: &Self| (it.cell, it.heading) == (cell, heading);
        before.filter(has_stayed).unwrap_or(Self {
            cell,
            heading,
            glides_from: before.filter(is_next_door).map(|it| it.heading),
        })
    }

    /// The clockwise quarter turns that it makes while it glides.
    pub fn turn(self) -> Option<u8> {
        Some(quarters(self.glides_from?, self.heading))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub head: End,
    /// `None` at length 1.
    pub tail: Option<End>,
}

impl Pose {
    pub fn of(snake: &Snake, before: Option<Self>, rules: &Rules) -> Self {
        let tail = snake.cells().rev().nth(1).map(|ahead| {
            let before = before.and_then(|before| before.tail);
            // Where the body goes on through a portal, no side leads to it.
            let onward = rules.direction_between(snake.tail(), ahead);
            let heading = onward
                .or(before.map(|it| it.heading))
                .unwrap_or(snake.heading());
            End::at(snake.tail(), heading, before, rules)
        });
        let head = End::at(
            snake.head(),
            snake.heading(),
            before.map(|it| it.head),
            rules,
        );
        Self { head, tail }
    }
}

/// Clockwise quarter turns from one direction to another, 0 to 3.
pub fn quarters(from: Direction, to: Direction) -> u8 {
    (to as u8 + 4 - from as u8) % 4
}
