//! A player for any board, which looks one move ahead and floods the board from there.

mod survey;

use std::cmp::Reverse;

use crate::{Cell, Direction, Game, Occupant, Snake};
use survey::{Prospect, Survey};

/// In steps. Long enough for a rival to come round to the food first.
const LONGEST_SHYNESS: u32 = 6;

/// Steers one snake toward food while keeping room to live, under any rules. It can lose.
///
/// It remembers when its snake last ate, so give each snake a bot of its own.
///
/// ```
/// use snake_core::{Bot, Difficulty, Game, Rules, Size};
///
/// let mut game = Game::new(Rules::new(Size::MEDIUM, Difficulty::Normal.pace()), 7);
/// let mut bot = Bot::new();
/// for _ in 0..200 {
///     game.turn(0, bot.steer(&game, 0));
///     game.step();
/// }
/// assert!(game.eaten() >= 5);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Bot {
    survey: Survey,
    length: usize,
    steps_unfed: usize,
    /// For how many more steps it ignores food.
    steps_shy: u32,
}

/// How good a move is. Earlier fields count before later ones, and greater is better.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    is_free: bool,
    may_be_vacated: bool,
    room: usize,
    is_uncontested: bool,
    food_distance: Reverse<u16>,
    tie_break: u32,
}

impl Bot {
    /// A bot that has not played yet.
    pub fn new() -> Self {
        Self::default()
    }

    /// The direction for `player`'s next step. Call it once before each step.
    pub fn steer(&mut self, game: &Game, player: usize) -> Direction {
        let Some(snake) = game.snakes().get(player) else {
            return Direction::Right;
        };
        if snake.length() != self.length {
            (self.length, self.steps_unfed) = (snake.length(), 0);
        }
        self.steps_unfed = self.steps_unfed.saturating_add(1);
        self.mind_rivals(game, player);
        self.survey.map_bodies(game, player);
        Direction::ALL
            .into_iter()
            .filter(|&heading| snake.may_head(heading))
            .filter_map(|heading| Some((heading, landing(game, snake, heading)?)))
            .max_by_key(|&(heading, cell)| self.merit(game, player, heading, cell))
            .map_or(snake.heading(), |(heading, _)| heading)
    }

    /// Two wary snakes after one food would swerve from each other for ever, so after a near miss
    /// each backs off for a while of its own.
    fn mind_rivals(&mut self, game: &Game, player: usize) {
        let mut ahead = game.rules().neighbours(game.snakes()[player].head());
        if self.steps_shy > 0 {
            self.steps_shy -= 1;
        } else if ahead.any(|cell| is_free(game, cell) && is_contested(game, player, cell)) {
            self.steps_shy = whim(game, player) % (LONGEST_SHYNESS + 1);
        }
    }

    fn merit(&mut self, game: &Game, player: usize, heading: Direction, cell: Cell) -> Merit {
        let snake = &game.snakes()[player];
        let Prospect {
            room,
            food_distance,
        } = self.survey.explore(game, cell, snake.length());
        // Care can keep a snake circling for ever. A hungry one first wanders, to shake its body
        // into a new shape, and then takes any risk.
        let size = game.rules().size();
        let long_trip = snake.length() + usize::from(size.cols() + size.rows());
        let is_restless = self.steps_unfed > long_trip;
        let is_starving = self.steps_unfed > 4 * size.area();
        let food_distance = food_distance.filter(|_| self.steps_shy == 0);
        Merit {
            is_free: is_free(game, cell),
            may_be_vacated: self.survey.holds_a_tail(game, cell),
            room: if is_starving { 0 } else { room },
            is_uncontested: !is_contested(game, player, cell),
            food_distance: Reverse(food_distance.unwrap_or(u16::MAX)),
            tie_break: if is_restless {
                whim(game, heading as usize)
            } else {
                2 * shelter(game, cell) + u32::from(heading == snake.heading())
            },
        }
    }
}

/// Where the head would stand after one step, through any edge or portal.
fn landing(game: &Game, snake: &Snake, heading: Direction) -> Option<Cell> {
    let ahead = game.rules().neighbour(snake.head(), heading)?;
    let food = game.foods().iter().find(|food| food.is_loose_on(ahead));
    let twin = food.and_then(|food| food.cells().find(|&end| end != ahead));
    Some(twin.unwrap_or(ahead))
}

fn is_free(game: &Game, cell: Cell) -> bool {
    !matches!(game.occupant(cell), Occupant::Wall | Occupant::Snake(_))
}

/// Whether another head could land on `cell` in the same step.
fn is_contested(game: &Game, player: usize, cell: Cell) -> bool {
    game.snakes().iter().enumerate().any(|(other, rival)| {
        let lands_there = |heading| landing(game, rival, heading) == Some(cell);
        other != player && rival.is_alive() && Direction::ALL.into_iter().any(lands_there)
    })
}

/// The blocked sides of `cell`. Keeping to walls and bodies leaves the free space in one piece.
fn shelter(game: &Game, cell: Cell) -> u32 {
    let neighbours = game.rules().neighbours(cell);
    4 - neighbours.filter(|&next| is_free(game, next)).count() as u32
}

/// A number that looks random but depends only on the step and on a `choice` below 4.
fn whim(game: &Game, choice: usize) -> u32 {
    /// 2³² divided by the golden ratio, the usual multiplier for scattering bits.
    const SCATTER: u32 = 0x9E37_79B9;
    let bits = (game.steps() << 2 | choice as u32).wrapping_mul(SCATTER);
    (bits ^ bits >> 16).wrapping_mul(SCATTER)
}
