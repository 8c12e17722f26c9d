//! The cells that a snake has passed, and the one rule that keeps it safe.
//!
//! A body is *in order* if, from tail to head, it takes the cells of each ring one after another,
//! skipping none. Such a body is part of a cycle through every cell: see `docs/autopilot.md`.

use super::lanes::{Lanes, Spot};

/// When a cell was passed: 1 for the tail, counting up to the head and on along a planned route.
/// 0 is never. The tail leaves the cell stamped `n` in step `n`.
pub(super) type Stamp = u16;

/// The latest passage through a ring.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Visit {
    pub stamp: Stamp,
    /// The only cell where the ring may be entered while that passage is part of the body.
    pub resume_at: Spot,
}

impl Visit {
    /// Whether entering at `spot` keeps in order a body whose tail has the stamp `tail`.
    pub fn admits(self, spot: Spot, tail: Stamp) -> bool {
        self.stamp < tail || self.resume_at == spot
    }
}

#[derive(Clone, Debug, Default)]
pub(super) struct Trail {
    stamps: Vec<Stamp>,
    visits: Vec<Visit>,
    pub head: Spot,
    pub length: Stamp,
}

impl Trail {
    pub fn clear(&mut self, lanes: &Lanes) {
        self.stamps.clear();
        self.stamps.resize(lanes.area(), 0);
        self.visits.clear();
        self.visits.resize(lanes.area(), Visit::default());
        self.length = 0;
    }

    pub fn stamp(&self, spot: Spot) -> Stamp {
        self.stamps[usize::from(spot)]
    }

    pub fn visit(&self, ring: u16) -> Visit {
        self.visits[usize::from(ring)]
    }

    /// Whether the head may enter `spot` in `step`, if the body must be in order once its tail
    /// has the stamp `tail`.
    pub fn allows(&self, lanes: &Lanes, spot: Spot, step: Stamp, tail: Stamp) -> bool {
        let [block, crossing] = lanes.exits(spot);
        self.stamp(spot) < step
            && self.visit(block.ring).admits(spot, tail)
            && self.visit(crossing.ring).admits(spot, tail)
    }

    pub fn push(&mut self, lanes: &Lanes, spot: Spot) {
        (self.head, self.length) = (spot, self.length + 1);
        self.stamps[usize::from(spot)] = self.length;
        for exit in lanes.exits(spot) {
            self.visits[usize::from(exit.ring)] = Visit {
                stamp: self.length,
                resume_at: exit.to,
            };
        }
    }
}
