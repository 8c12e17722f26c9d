use crate::aim::Aim;
use crate::cell_set::CellSet;
use crate::grid::Grid;
use crate::step::course::{self, Course};
use crate::step::twists::Descriptor;
use crate::step::{self, collision, feeding};
use crate::{Bonus, Cell, Challenge, Direction, Event, Food, Occupant, Outcome, Rules, Snake};

/// A game in progress, or finished. Queue turns with [`Game::turn`] and move with [`Game::step`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) seed: u64,
    pub(crate) grid: Grid,
    pub(crate) snakes: Vec<Snake>,
    pub(crate) foods: Vec<Food>,
    pub(crate) walls: Vec<Cell>,
    pub(crate) bonus: Option<Bonus>,
    pub(crate) nest: Option<Cell>,
    pub(crate) course: Option<Box<Course>>,
    /// Where food goes while any of these cells is free.
    pub(crate) food_area: CellSet,
    pub(crate) foods_placed: u32,
    pub(crate) eaten: u32,
    pub(crate) steps: u32,
    pub(crate) outcome: Option<Outcome>,
    pub(crate) events: Vec<Event>,
}

impl Game {
    /// Deals a game: snakes, walls and the first food.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self::deal(rules, seed, None)
    }

    pub(crate) fn of_challenge(challenge: Challenge) -> Self {
        Self::deal(
            *challenge.rules(),
            challenge.drawing().seed,
            Some(challenge),
        )
    }

    fn deal(rules: Rules, seed: u64, challenge: Option<Challenge>) -> Self {
        let snakes = rules
            .starts()
            .into_iter()
            .map(|start| Snake::new(start, rules.size))
            .collect();
        let mut game = Self::with_snakes(rules, seed, snakes);
        if let Some(challenge) = challenge {
            course::lay_out(&mut game, challenge);
        }
        game.twists().for_each(|twist| (twist.set_up)(&mut game));
        feeding::restock(&mut game);
        game
    }

    /// A board that holds only `snakes`.
    pub(crate) fn with_snakes(rules: Rules, seed: u64, snakes: Vec<Snake>) -> Self {
        let mut grid = Grid::new(rules.size);
        for (player, snake) in snakes.iter().enumerate() {
            snake.cells().for_each(|cell| grid.enter(cell, player));
        }
        Self {
            rules,
            seed,
            grid,
            snakes,
            foods: Vec::new(),
            walls: Vec::new(),
            bonus: None,
            nest: None,
            course: None,
            food_area: feeding::preferred_area(&rules),
            foods_placed: 0,
            eaten: 0,
            steps: 0,
            outcome: None,
            events: Vec::new(),
        }
    }

    /// Queues a turn and says whether it was accepted.
    ///
    /// At most two wait per snake, and one equal or opposite to the heading before it is dropped.
    /// A snake that [awaits a direction](Self::awaits_direction) also accepts its own heading.
    pub fn turn(&mut self, player: usize, direction: Direction) -> bool {
        let playing = self.outcome.is_none();
        self.snakes
            .get_mut(player)
            .is_some_and(|snake| playing && snake.is_alive() && snake.queue_turn(direction))
    }

    /// Forgets the turns that are still queued, so that none is played late after a break.
    pub fn drop_turns(&mut self) {
        self.snakes.iter_mut().for_each(Snake::drop_turns);
    }

    /// Moves every snake one cell, in constant time, and says what happened.
    /// A finished game stays as it is.
    pub fn step(&mut self) -> &[Event] {
        self.events.clear();
        if self.outcome.is_none() {
            step::run(self);
        }
        &self.events
    }

    /// What happened in the latest step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether the snake stands still until it is given a direction: in a new game that does not
    /// set off by itself, or before an obstacle under zen.
    pub fn awaits_direction(&self) -> bool {
        self.outcome.is_none()
            && !self.rules.sets_off_by_itself()
            && self.snakes.iter().all(Snake::awaits_direction)
    }

    /// The directions in which a snake could take its next step and live, if no other snake moved.
    pub fn ways_out(&self, player: usize) -> impl Iterator<Item = Direction> {
        let is_playing = self.snakes.get(player).is_some_and(Snake::is_alive);
        let is_safe = move |&way: &_| is_playing && collision::is_way_out(self, player, way);
        Direction::ALL.into_iter().filter(is_safe)
    }

    /// Where a head on `from` would stand after one step, through any edge or portal.
    /// `None` past an edge that is a wall.
    pub fn landing(&self, from: Cell, heading: Direction) -> Option<Cell> {
        let ahead = self.rules.neighbour(from, heading)?;
        let portal = self.course.as_ref().and_then(|it| it.other_end(ahead));
        let ahead = portal
            .filter(|_| self.grid.at(ahead) == Occupant::Free)
            .unwrap_or(ahead);
        Some(self.twists().fold(ahead, |cell, it| (it.exit)(self, cell)))
    }

    /// How many cells round its head a player sees. `None` for the whole board.
    pub fn sight(&self, player: usize) -> Option<u8> {
        self.twists().find_map(|twist| (twist.sight)(self, player))
    }

    /// The rules it was dealt with.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seed it was dealt with.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The snakes by player, dead ones included.
    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The food on the board.
    pub fn foods(&self) -> &[Food] {
        &self.foods
    }

    /// Every wall cell.
    pub fn walls(&self) -> &[Cell] {
        &self.walls
    }

    /// The bonus, while it shows.
    pub const fn bonus(&self) -> Option<Bonus> {
        self.bonus
    }

    /// Where food is paid for, under the bank twist.
    pub const fn nest(&self) -> Option<Cell> {
        self.nest
    }

    /// The challenge that this is a game of, if any.
    pub fn challenge(&self) -> Option<&Challenge> {
        self.course.as_ref().map(|course| &course.challenge)
    }

    /// Where a challenge's golden apple lies, until it is taken.
    pub fn golden_apple(&self) -> Option<Cell> {
        self.course.as_ref()?.golden
    }

    /// Where a challenge's drawn food is still to appear, each with its place in the order.
    pub fn food_to_come(&self) -> impl Iterator<Item = (Cell, Option<u8>)> {
        self.course.iter().flat_map(|course| course.waiting())
    }

    /// The foods that are on the board, or are drawn and still to appear.
    pub fn food_left(&self) -> usize {
        self.foods.len() + self.food_to_come().count()
    }

    /// What stands on `cell`. Everything off the board is wall.
    pub fn occupant(&self, cell: Cell) -> Occupant {
        if self.rules.size.contains(cell) {
            self.grid.at(cell)
        } else {
            Occupant::Wall
        }
    }

    /// The foods eaten by all snakes together.
    pub const fn eaten(&self) -> u32 {
        self.eaten
    }

    /// The level, from 1.
    pub fn level(&self) -> u8 {
        match (self.rules.goal, self.rules.finish_line) {
            (None, None) => self.rules.pace.level(self.eaten),
            _ => 1,
        }
    }

    /// The steps to the finish line, if there is one.
    pub fn steps_left(&self) -> Option<u32> {
        Some(u32::from(self.rules.finish_line?).saturating_sub(self.steps))
    }

    /// The steps taken, a fatal one included.
    pub const fn steps(&self) -> u32 {
        self.steps
    }

    /// How it ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub(crate) fn twists(&self) -> impl Iterator<Item = &'static Descriptor> + use<> {
        self.rules.twists.descriptors()
    }

    /// Whether a twist lets this player's head into the wall or the body on `cell`.
    pub(crate) fn admits(&self, player: usize, cell: Cell) -> bool {
        self.twists().any(|it| (it.admits)(self, player, cell))
    }

    /// Where this player should go next. Any one of them will do.
    pub(crate) fn aims(&self, player: usize) -> Vec<Aim> {
        let loose = self.foods.iter().filter(|food| food.is_loose());
        let mut aims = loose.flat_map(|food| food.cells()).map(Aim::at).collect();
        self.twists()
            .for_each(|it| (it.aims)(self, player, &mut aims));
        aims
    }

    /// Those of the living snakes.
    pub(crate) fn heads(&self) -> impl Iterator<Item = Cell> {
        let living = self.snakes.iter().filter(|snake| snake.is_alive());
        living.map(Snake::head)
    }
}
