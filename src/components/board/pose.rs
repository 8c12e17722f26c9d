//! How a snake's head and tail got to where they are, which is all that gliding needs to know.

use snake_core::{Cell, Direction, Rules, Snake};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct End {
    pub cell: Cell,
    pub heading: Direction,
    /// Its heading before, if it glides here from the cell behind it.
    pub glides_from: Option<Direction>,
}

impl End {
    fn at(cell: Cell, resting: Direction, before: Option<Self>, rules: &Rules) -> Self {
        match before.map(|before| (before, rules.direction_between(before.cell, cell))) {
            Some((before, _)) if before.cell == cell => before,
            Some((before, Some(heading))) => Self {
                cell,
                heading,
                glides_from: Some(before.heading),
            },
            _ => Self {
                cell,
                heading: resting,
                glides_from: None,
            },
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pose {
    pub head: End,
    /// `None` at length 1.
    pub tail: Option<End>,
    /// Whether the next cell of the body is right behind the head, which after a portal it is not.
    pub has_neck: bool,
}

impl Pose {
    pub fn of(snake: &Snake, before: Option<Self>, rules: &Rules) -> Self {
        let from_neck = snake
            .cells()
            .nth(1)
            .and_then(|neck| rules.direction_between(neck, snake.head()));
        let tail = snake.cells().rev().nth(1).map(|ahead| {
            let resting = rules
                .direction_between(snake.tail(), ahead)
                .unwrap_or(snake.heading());
            End::at(
                snake.tail(),
                resting,
                before.and_then(|before| before.tail),
                rules,
            )
        });
        let head = End::at(
            snake.head(),
            from_neck.unwrap_or(snake.heading()),
            before.map(|before| before.head),
            rules,
        );
        Self {
            head,
            tail,
            has_neck: from_neck.is_some(),
        }
    }
}

/// Clockwise quarter turns from one direction to another, 0 to 3.
pub fn quarters(from: Direction, to: Direction) -> u8 {
    (to as u8 + 4 - from as u8) % 4
}
