//! Where each head goes, and taking it there.

use super::twists::portals;
use crate::{Cell, Death, Direction, Event, Game, Occupant};

/// What one snake is about to do.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub player: usize,
    pub heading: Direction,
    /// `None` past the edge of the board.
    pub to: Option<Cell>,
    pub grows: bool,
    pub death: Option<Death>,
}

impl Move {
    pub fn new(game: &Game, player: usize, heading: Direction) -> Self {
        let ahead = game.rules.neighbour(game.snakes[player].head, heading);
        let to = ahead.map(|cell| portals::exit(game, cell));
        let grows = to.is_some_and(|cell| game.grid.at(cell) == Occupant::Food);
        Self {
            player,
            heading,
            to,
            grows,
            death: None,
        }
    }

    /// Where the head ends up, if the snake survives.
    pub fn arrival(&self) -> Option<Cell> {
        self.to.filter(|_| self.death.is_none())
    }
}

/// Takes one queued turn from each living snake.
pub(super) fn plan(game: &mut Game) -> Vec<Move> {
    let mut moves = Vec::with_capacity(game.snakes.len());
    for player in 0..game.snakes.len() {
        if game.snakes[player].is_alive() {
            let heading = game.snakes[player].take_turn();
            moves.push(Move::new(game, player, heading));
        }
    }
    moves
}

/// Every cell is vacated before any is entered, since a head may follow any tail.
pub(super) fn apply(game: &mut Game, moves: &[Move]) {
    game.steps = game.steps.saturating_add(1);
    game.events.push(Event::Moved);
    for step in moves {
        let snake = &mut game.snakes[step.player];
        if let Some(death) = step.death {
            snake.die(step.heading, death);
            game.events.push(Event::Died {
                player: step.player,
                death,
            });
            if game.rules.is_party() {
                snake
                    .cells()
                    .for_each(|cell| game.grid.put(cell, Occupant::Free));
            }
        } else if !step.grows {
            game.grid.put(snake.tail(), Occupant::Free);
        }
    }
    for step in moves {
        if let Some(cell) = step.arrival() {
            game.snakes[step.player].advance(step.heading, cell, step.grows);
            game.grid.put(cell, Occupant::Snake(step.player as u8));
        }
    }
}
