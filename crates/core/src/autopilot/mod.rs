//! A player that always fills the board. `docs/autopilot.md` explains why it cannot lose.

mod lanes;
mod planner;
mod trail;

use crate::{Bot, Cell, Direction, Game, Twists};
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
    lanes: Lanes,
    planner: Planner,
    /// The cells on the way to the next food, the nearest last.
    route: Vec<Spot>,
    /// The step count and the head's cell from which `route` goes on.
    expected: (u32, Cell),
    /// Takes over while someone else's steering has left the body out of order.
    stand_in: Bot,
}

impl Autopilot {
    /// An autopilot for `game`, if it is certain to fill the board.
    ///
    /// That takes a solo game with even sides and no twists, which has neither moved nor been
    /// given a turn, and whose snake does not cut the board in two.
    pub fn new(game: &Game) -> Option<Self> {
        let [snake] = game.snakes() else { return None };
        let is_new = game.steps() == 0 && snake.awaits_direction();
        let size = game.rules().size();
        let has_even_sides = size.cols().is_multiple_of(2) && size.rows().is_multiple_of(2);
        if !is_new || !has_even_sides || game.rules().twists() != Twists::NONE {
            return None;
        }
        let mut autopilot = Self {
            lanes: Lanes::new(size, snake.head(), snake.heading()),
            planner: Planner::default(),
            route: Vec::new(),
            expected: (0, snake.head()),
            stand_in: Bot::new(),
        };
        autopilot.plan(game);
        (!autopilot.route.is_empty()).then_some(autopilot)
    }

    /// The direction for the next step. Call it once before each step.
    ///
    /// If someone else has steered, it plays on as best it can, with no promise of a win.
    pub fn steer(&mut self, game: &Game) -> Direction {
        self.follow_route(game).unwrap_or_else(|| {
            self.route.clear();
            self.stand_in.steer(game, 0)
        })
    }

    /// The planned cells up to the next food, nearest first, after the one last steered to.
    pub fn path(&self) -> impl Iterator<Item = Cell> {
        self.route.iter().rev().map(|&spot| self.lanes.cell(spot))
    }

    fn follow_route(&mut self, game: &Game) -> Option<Direction> {
        let head = game.snakes().first()?.head();
        if self.route.is_empty() || self.expected != (game.steps(), head) {
            self.plan(game);
        }
        let next = self.lanes.cell(self.route.pop()?);
        self.expected = (game.steps().saturating_add(1), next);
        game.rules().direction_between(head, next)
    }

    fn plan(&mut self, game: &Game) {
        self.route.clear();
        if self.lanes.size() == game.rules().size() {
            self.planner.plan(&self.lanes, game, &mut self.route);
        }
    }
}
