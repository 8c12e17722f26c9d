use std::collections::VecDeque;

use crate::{Cell, Direction, Size, Start};

/// Enough for a U-turn within one step, and few enough that mashed keys do not linger.
const MAX_QUEUED_TURNS: usize = 2;

/// One player's snake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Snake {
    /// Apart from the rest, so that a snake cannot be empty.
    pub(crate) head: Cell,
    /// From the neck to the tail.
    pub(crate) body: VecDeque<Cell>,
    pub(crate) heading: Direction,
    pub(crate) score: u32,
    pub(crate) death: Option<Death>,
    turns: VecDeque<Direction>,
    motion: Motion,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Motion {
    NotYetMoved,
    Moving,
    Waiting,
}

impl Snake {
    pub(crate) fn new(start: Start, size: Size) -> Self {
        Self {
            head: start.head,
            body: start.cells(size).skip(1).collect(),
            heading: start.heading,
            score: 0,
            death: None,
            turns: VecDeque::new(),
            motion: Motion::NotYetMoved,
        }
    }

    /// The cell of the head.
    pub const fn head(&self) -> Cell {
        self.head
    }

    /// The last cell, which is the head's at length 1.
    pub fn tail(&self) -> Cell {
        self.body.back().copied().unwrap_or(self.head)
    }

    /// Every cell, head first.
    pub fn cells(&self) -> impl DoubleEndedIterator<Item = Cell> {
        std::iter::once(self.head).chain(self.body.iter().copied())
    }

    /// The number of cells.
    pub fn length(&self) -> usize {
        1 + self.body.len()
    }

    /// The direction of the last move, fatal or not.
    pub const fn heading(&self) -> Direction {
        self.heading
    }

    /// The heading once every queued turn is taken.
    pub fn facing(&self) -> Direction {
        self.turns.back().copied().unwrap_or(self.heading)
    }

    /// The turns that wait for their step, the next one first.
    pub fn queued_turns(&self) -> impl Iterator<Item = Direction> {
        self.turns.iter().copied()
    }

    /// The points so far.
    pub const fn score(&self) -> u32 {
        self.score
    }

    /// How it died, if it has. Its cells are then where it last stood.
    pub const fn death(&self) -> Option<Death> {
        self.death
    }

    /// Whether it is still in the game.
    pub const fn is_alive(&self) -> bool {
        self.death.is_none()
    }

    /// Whether it stands still until it is given a direction.
    pub(crate) fn awaits_direction(&self) -> bool {
        self.motion != Motion::Moving && self.turns.is_empty()
    }

    pub(crate) fn queue_turn(&mut self, direction: Direction) -> bool {
        let accepted = if self.awaits_direction() {
            self.may_head(direction)
        } else {
            let before = self.facing();
            self.turns.len() < MAX_QUEUED_TURNS
                && direction != before
                && direction != before.opposite()
        };
        if accepted {
            self.turns.push_back(direction);
        }
        accepted
    }

    /// Only a lone head that has never moved has no way back to refuse.
    pub(crate) fn may_head(&self, direction: Direction) -> bool {
        direction != self.heading.opposite()
            || (self.motion == Motion::NotYetMoved && self.body.is_empty())
    }

    pub(crate) fn take_turn(&mut self) -> Direction {
        self.turns.pop_front().unwrap_or(self.heading)
    }

    pub(crate) fn drop_turns(&mut self) {
        self.turns.clear();
    }

    pub(crate) fn wait(&mut self) {
        self.drop_turns();
        if self.motion == Motion::Moving {
            self.motion = Motion::Waiting;
        }
    }

    pub(crate) fn advance(&mut self, heading: Direction, to: Cell, grows: bool) {
        self.body.push_front(self.head);
        if !grows {
            self.body.pop_back();
        }
        (self.head, self.heading, self.motion) = (to, heading, Motion::Moving);
    }

    pub(crate) fn die(&mut self, heading: Direction, death: Death) {
        self.drop_turns();
        (self.heading, self.death) = (heading, Some(death));
    }
}

/// The end of a snake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Death {
    pub(crate) cause: Cause,
    pub(crate) cell: Option<Cell>,
    pub(crate) step: u32,
}

impl Death {
    /// What it ran into.
    pub const fn cause(self) -> Cause {
        self.cause
    }

    /// The number of the fatal step, from 1.
    pub const fn step(self) -> u32 {
        self.step
    }

    /// The cell that it hit, or `None` for the edge of the board.
    pub const fn cell(self) -> Option<Cell> {
        self.cell
    }
}

/// What a snake ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// The edge of the board, or a wall cell.
    Wall,
    /// Its own body.
    Itself,
    /// Another snake.
    OtherSnake,
}
