//! A player that always fills the board. `docs/autopilot.md` explains why it cannot lose.

mod lanes;
mod planner;
mod probe;
mod scent;
mod search;
mod trail;

use crate::{Bot, Cell, Direction, Game, Rules, Snake, Twists};
use lanes::{Lanes, Spot};
use planner::Planner;

/// Steers a lone snake until it fills the board.
///
/// ```
/// use snake_core::{Autopilot, Difficulty, Game, Outcome, Rules, Size};
///
/// let mut game = Game::new(Rules::new(Size::SMALL, Difficulty::Normal.pace()), 7);
/// let mut autopilot = Autopilot::new(&game).expect("even sides and no twists");
/// while game.outcome().is_none() {
///     game.turn(0, autopilot.steer(&game));
///     game.step();
/// }
/// assert_eq!(game.outcome(), Some(Outcome::Won(0)));
/// ```
#[derive(Clone, Debug)]
pub struct Autopilot {
    rules: Rules,
    lanes: Lanes,
    planner: Planner,
    /// The cells on the way to the next food, the nearest last.
    route: Vec<Spot>,
    /// The step count and the head's cell from which `route` goes on.
    expected: (u32, Cell),
    /// The step count and the head's cell at the last call of `steer`, and the answer given.
    last_answer: Option<((u32, Cell), Direction)>,
    /// Takes over while someone else's steering has left the body out of order.
    stand_in: Bot,
}

impl Autopilot {
    /// An autopilot for `game`, if it is certain to fill the board.
    ///
    /// That takes a solo game with even sides, no twists and no drawing, which has neither moved nor been
    /// given a turn, and whose snake does not cut the board in two.
    pub fn new(game: &Game) -> Option<Self> {
        let [snake] = game.snakes() else { return None };
        let is_new = game.steps() == 0 && snake.awaits_direction();
        let size = game.rules().size();
        let has_even_sides = size.cols().is_multiple_of(2) && size.rows().is_multiple_of(2);
        let is_plain = game.rules().twists() == Twists::NONE && game.challenge().is_none();
        if !is_new || !has_even_sides || !is_plain {
            return None;
        }
        let mut autopilot = Self {
            rules: *game.rules(),
            lanes: Lanes::new(size, snake.head(), snake.heading()),
            planner: Planner::default(),
            route: Vec::new(),
            expected: (0, snake.head()),
            last_answer: None,
            stand_in: Bot::new(),
        };
        autopilot.plan(game, snake);
        (!autopilot.route.is_empty()).then_some(autopilot)
    }

    /// The direction for the next step. Call it once before each step.
    ///
    /// If someone else has steered, it plays on as best it can, with no promise of a win.
    pub fn steer(&mut self, game: &Game) -> Direction {
        let Some(snake) = game
            .snakes()
            .first()
            .filter(|_| *game.rules() == self.rules)
        else {
            return self.give_way(game);
        };
        let now = (game.steps(), snake.head());
        // Halfway along a route the body may be out of order, so asking twice must not lose it.
        let direction = match self.last_answer {
            Some((asked, direction)) if asked == now => direction,
            _ => self
                .follow_route(game, snake)
                .unwrap_or_else(|| self.give_way(game)),
        };
        self.last_answer = Some((now, direction));
        direction
    }

    /// The planned cells ahead of the head, nearest first, up to the next food.
    ///
    /// It assumes that the step last steered has been taken, and is empty just after a meal.
    pub fn path(&self) -> impl Iterator<Item = Cell> {
        self.route.iter().rev().map(|&spot| self.lanes.cell(spot))
    }

    fn follow_route(&mut self, game: &Game, snake: &Snake) -> Option<Direction> {
        if (game.steps(), snake.head()) != self.expected || self.route.is_empty() {
            self.plan(game, snake);
        }
        let next = self.lanes.cell(self.route.pop()?);
        self.expected = (game.steps().saturating_add(1), next);
        let direction = self.rules.direction_between(snake.head(), next)?;
        snake.may_head(direction).then_some(direction)
    }

    fn give_way(&mut self, game: &Game) -> Direction {
        self.route.clear();
        self.stand_in.steer(game, 0)
    }

    fn plan(&mut self, game: &Game, snake: &Snake) {
        self.route.clear();
        self.planner.plan(&self.lanes, game, snake, &mut self.route);
    }
}
