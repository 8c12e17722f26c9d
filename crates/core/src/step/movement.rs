//! Where each head goes, and taking it there.

use crate::{Cell, Death, Direction, Event, Game, Occupant};

/// What one snake is about to do.
#[derive(Clone, Copy)]
pub(crate) struct Move {
    pub player: usize,
    pub heading: Direction,
    /// `None` past the edge of the board.
    pub to: Option<Cell>,
    /// What stands there before anything moves.
    pub meets: Occupant,
    /// Whether the tail stays where it is.
    pub grows: bool,
    pub death: Option<Death>,
}

impl Move {
    pub fn new(game: &Game, player: usize, heading: Direction) -> Self {
        let snake = &game.snakes[player];
        let to = game.landing(snake.head(), heading);
        let meets = to.map_or(Occupant::Wall, |cell| game.grid.at(cell));
        Self {
            player,
            heading,
            to,
            meets,
            grows: meets == Occupant::Food || snake.growth > 0,
            death: None,
        }
    }

    /// Where the head ends up, if the snake survives.
    pub fn arrival(&self) -> Option<Cell> {
        self.to.filter(|_| self.death.is_none())
    }

    pub fn has_eaten(&self) -> bool {
        self.meets == Occupant::Food && self.death.is_none()
    }
}

/// Takes one queued turn from each snake that is to move.
pub(super) fn plan(game: &mut Game) -> Vec<Move> {
    let mut moves = Vec::with_capacity(game.snakes.len());
    for player in 0..game.snakes.len() {
        if game.snakes[player].is_alive() && !game.snakes[player].is_resting() {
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
    for snake in &mut game.snakes {
        snake.rest = snake.rest.saturating_sub(1);
    }
    for &Move { player, .. } in moves.iter().filter(|it| it.death.is_none() && !it.grows) {
        game.grid.leave(game.snakes[player].tail(), player);
    }
    for step in moves {
        let (player, snake) = (step.player, &mut game.snakes[step.player]);
        if let Some(death) = step.death {
            snake.die(step.heading, death);
            game.events.push(Event::Died { player, death });
            if game.rules.is_party() {
                snake.cells().for_each(|cell| game.grid.leave(cell, player));
            }
        }
    }
    for step in moves {
        if let Some(cell) = step.arrival() {
            let snake = &mut game.snakes[step.player];
            if step.grows && !step.has_eaten() {
                snake.growth -= 1;
            }
            snake.advance(step.heading, cell, step.grows);
            game.grid.enter(cell, step.player);
        }
    }
}
