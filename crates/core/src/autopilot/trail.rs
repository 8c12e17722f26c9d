//! The cells that a snake has passed, and the one rule that keeps it safe.
//!
//! A body is *in order* if, from tail to head, it takes the cells of each ring one after another,
//! skipping none. Such a body is part of a cycle through every cell: see `docs/autopilot.md`.

use super::lanes::{Lanes, Ring, Spot};
use crate::Snake;

/// When a cell was passed: 1 for the tail, counting up to the head and on along a planned route.
/// 0 is never. The tail leaves the cell stamped `n` in step `n`, so a snake that eats in step `n`
/// then has its tail on that cell.
pub(super) type Stamp = u16;

/// The latest passage through a ring.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Visit {
    pub stamp: Stamp,
    /// The only cell where the ring may be entered while that passage is part of the body.
    pub resume_at: Spot,
}

/// A body, and perhaps a route beyond its head.
#[derive(Clone, Debug, Default)]
pub(super) struct Trail {
    /// By cell.
    stamps: Vec<Stamp>,
    /// By ring.
    visits: Vec<Visit>,
    head: Spot,
    length: Stamp,
}

impl Trail {
    /// Starts afresh from the body of `snake`, and says whether that is in order.
    pub fn trace(&mut self, lanes: &Lanes, snake: &Snake) -> bool {
        self.stamps.clear();
        self.stamps.resize(lanes.area(), 0);
        self.visits.clear();
        self.visits.resize(lanes.area(), Visit::default());
        self.length = 0;
        let mut spots = snake.cells().rev().map(|cell| lanes.spot(cell));
        spots.all(|spot| self.extend(lanes, spot, 1, 1))
    }

    /// Becomes a copy of `other` without allocating, which a derived `clone_from` would do.
    pub fn copy_from(&mut self, other: &Self) {
        self.stamps.clone_from(&other.stamps);
        self.visits.clone_from(&other.visits);
        (self.head, self.length) = (other.head, other.length);
    }

    pub fn head(&self) -> Spot {
        self.head
    }

    pub fn length(&self) -> Stamp {
        self.length
    }

    pub fn visit(&self, ring: Ring) -> Visit {
        self.visits[usize::from(ring)]
    }

    /// Whether the tail has left `spot` before `step`, so that even a strict tail does no harm.
    pub fn is_free(&self, spot: Spot, step: Stamp) -> bool {
        self.stamps[usize::from(spot)] < step
    }

    /// Moves the head to `spot`, if that is free in `step` and the body will be in order by
    /// `meal_step`. Says whether it did.
    pub fn extend(&mut self, lanes: &Lanes, spot: Spot, step: Stamp, meal_step: Stamp) -> bool {
        let exits = lanes.exits(spot);
        let keeps_order = |ring| {
            let visit = self.visit(ring);
            visit.stamp < meal_step || visit.resume_at == spot
        };
        if !(self.is_free(spot, step) && keeps_order(exits[0].ring) && keeps_order(exits[1].ring)) {
            return false;
        }
        (self.head, self.length) = (spot, self.length + 1);
        self.stamps[usize::from(spot)] = self.length;
        for exit in exits {
            self.visits[usize::from(exit.ring)] = Visit {
                stamp: self.length,
                resume_at: exit.to,
            };
        }
        true
    }
}
