//! What a puzzle and its solver have to say.

use snake_core::{Obstacle, SolverLimit};
use snake_session::editor::Solvability;
use snake_session::play::PuzzleHint;
use snake_session::settings::Choice;

use super::Text;

impl Text {
    pub fn hint(&self, hint: PuzzleHint) -> String {
        match hint {
            PuzzleHint::Thinking(percent) => {
                self.format("solver-searching", &[("percent", &percent)])
            }
            PuzzleHint::Move(way) => self.of_choice("puzzle-go", way.id()),
            PuzzleHint::Undo(moves) => self.format("puzzle-undo-moves", &[("moves", &moves)]),
            PuzzleHint::NoSolution => self.get("solver-no-solution"),
            PuzzleHint::TooLarge => self.get("solver-too-large"),
        }
    }

    pub fn moves_of_par(&self, steps: u32, par: Option<u32>) -> String {
        match par {
            Some(par) => self.format(
                "puzzle-steps-and-fewest",
                &[("steps", &steps), ("fewest", &par)],
            ),
            None => self.format("puzzle-steps-and-unknown", &[("steps", &steps)]),
        }
    }

    /// Why a move was refused.
    pub fn refused_move(&self, obstacle: Option<Obstacle>) -> String {
        self.get(match obstacle {
            Some(Obstacle::Backwards) => "puzzle-blocked-backwards",
            Some(Obstacle::Edge) => "puzzle-blocked-by-edge",
            Some(Obstacle::Wall) => "puzzle-blocked-by-wall",
            Some(Obstacle::Box) => "puzzle-blocked-by-box",
            Some(Obstacle::Body) => "puzzle-blocked-by-body",
            Some(Obstacle::GrowingTail) => "puzzle-blocked-by-tail",
            None => "puzzle-too-many-moves",
        })
    }

    /// What to do about a puzzle that is too large for the solver.
    pub fn how_to_shrink(&self, limit: SolverLimit) -> String {
        self.get(match limit {
            SolverLimit::Positions => "solver-too-many-positions",
            SolverLimit::Work => "solver-too-much-work",
            SolverLimit::Moves => "solver-too-many-moves",
        })
    }

    pub fn solvability(&self, solvability: Solvability) -> String {
        match solvability {
            Solvability::Searching(percent) => {
                self.format("solver-searching", &[("percent", &percent)])
            }
            Solvability::Cancelled => self.get("solver-cancelled"),
            Solvability::SolvableIn(moves) => {
                self.format("solver-solvable-in", &[("moves", &moves)])
            }
            Solvability::NoSolution => self.get("solver-no-solution"),
            Solvability::TooLarge(_) => self.get("solver-too-large"),
        }
    }
}
