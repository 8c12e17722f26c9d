//! The solver, at work in slices between which the page draws and listens.

use snake_core::{Finding, Game, Solver};

use crate::host::Host;

/// A slice ends after this long, or this many rounds. The clock is read after each round.
const SLICE_MS: f64 = 15.0;
const SLICE_ROUNDS: u32 = 50;
const POSITIONS_PER_ROUND: usize = 32;

pub struct Search {
    pub solver: Solver,
    /// When the next slice is due.
    pub wake_at: f64,
}

impl Search {
    pub fn new(game: &Game, wake_at: f64) -> Self {
        let solver = Solver::new(game);
        Self { solver, wake_at }
    }

    /// Of the most positions that it will try.
    pub fn percent(&self) -> u8 {
        (self.solver.states() * 100 / Solver::MAX_STATES).min(100) as u8
    }

    pub fn slice(&mut self, host: &dyn Host) -> Option<Finding> {
        let until = host.steady_ms() + SLICE_MS;
        let rounds = (0..SLICE_ROUNDS).take_while(|_| host.steady_ms() < until);
        let mut positions = rounds.flat_map(|_| 0..POSITIONS_PER_ROUND);
        let finding = positions.find_map(|_| self.solver.advance());
        self.wake_at = host.steady_ms();
        finding
    }
}
