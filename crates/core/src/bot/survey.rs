//! How much room and how near a meal lie beyond a cell, given that tails move on.

use crate::{Cell, Game, Occupant, Twist};

/// Marks a wall, and a cell that the flood has already reached.
const NEVER: u16 = u16::MAX;

/// What a head would find beyond a cell.
pub(super) struct Prospect {
    /// The cells within reach, counted no further than the snake needs.
    pub room: usize,
    /// The steps to the nearest food or bonus, the first one included.
    pub food_distance: Option<u16>,
}

/// The buffers of the flood, kept from step to step.
#[derive(Clone, Debug, Default)]
pub(super) struct Survey {
    /// For each cell, the steps until it is free if no snake grows.
    taken_for: Vec<u16>,
    /// The same, with the cells that this flood has reached closed for good.
    closed_for: Vec<u16>,
    /// The cells reached, each with the step that reaches it.
    reached: Vec<(Cell, u16)>,
}

impl Survey {
    /// Notes what stands in the way of `player`, and for how long.
    pub fn map_bodies(&mut self, game: &Game, player: usize) {
        let size = game.rules().size();
        self.taken_for.clear();
        self.taken_for.resize(size.area(), 0);
        for &wall in game.walls() {
            self.taken_for[size.index(wall)] = NEVER;
        }
        for snake in game.snakes().iter().filter(|snake| snake.is_alive()) {
            for (steps, cell) in (1..).zip(snake.cells().rev()) {
                self.taken_for[size.index(cell)] = steps;
            }
        }
        // No way out can be counted on where a rival's head could be in one step.
        for (other, rival) in game.snakes().iter().enumerate() {
            if other != player && rival.is_alive() {
                for cell in game.rules().neighbours(rival.head()) {
                    let taken_for = &mut self.taken_for[size.index(cell)];
                    if *taken_for == 0 {
                        *taken_for = rival.length() as u16 + 1;
                    }
                }
            }
        }
    }

    pub fn holds_a_tail(&self, game: &Game, cell: Cell) -> bool {
        self.taken_for[game.rules().size().index(cell)] == 1
    }

    /// Floods the board from `start`, until it has found both food and room for `length` cells.
    pub fn explore(&mut self, game: &Game, start: Cell, length: usize) -> Prospect {
        let (rules, size) = (game.rules(), game.rules().size());
        let room_needed = length + 2;
        // Eating holds the tail back for a step.
        let delay = u16::from(game.occupant(start) == Occupant::Food);
        let mut food_distance = None;

        self.closed_for.clone_from(&self.taken_for);
        self.closed_for[size.index(start)] = NEVER;
        self.reached.clear();
        self.reached.push((start, 1));
        let mut visited = 0;
        while let Some(&(cell, step)) = self.reached.get(visited) {
            visited += 1;
            if is_meal(game, cell, step) {
                food_distance = food_distance.or(Some(step));
            }
            if food_distance.is_some() && self.reached.len() >= room_needed {
                break;
            }
            // A head that enters a portal comes out elsewhere, so no way leads through one.
            let is_portal =
                rules.twists().has(Twist::Portals) && game.occupant(cell) == Occupant::Food;
            if is_portal && cell != start {
                continue;
            }
            for next in rules.neighbours(cell) {
                let closed_for = &mut self.closed_for[size.index(next)];
                if *closed_for <= step - delay {
                    *closed_for = NEVER;
                    self.reached.push((next, step + 1));
                }
            }
        }
        Prospect {
            room: self.reached.len().min(room_needed),
            food_distance,
        }
    }
}

/// Whether a head that reaches `cell` in this many steps scores there.
fn is_meal(game: &Game, cell: Cell, step: u16) -> bool {
    match game.occupant(cell) {
        Occupant::Food => true,
        Occupant::Bonus => game
            .bonus()
            .is_some_and(|bonus| step <= bonus.steps_left().into()),
        _ => false,
    }
}
