//! One game, with everything that feeds it turns.

use snake_core::{Autopilot, Bot, Cell, Direction, Event, Game, Replay, Rules, Snake};

use super::Mode;
use crate::input::Source;
use crate::platform::device;
use crate::setup::{Controller, Setup};

/// How long a key must be held before the snake dashes.
const DASH_AFTER_MS: f64 = 300.0;

enum Driver {
    Person,
    Autopilot(Box<Autopilot>),
    Bot(Bot),
}

/// A direction that is being held down.
#[derive(Clone, Copy)]
pub struct Hold {
    pub source: Source,
    pub direction: Direction,
    pub since: f64,
}

pub struct Run {
    pub mode: Mode,
    pub game: Game,
    pub recording: Replay,
    pub ghost: Option<Game>,
    /// Whether it may set a record.
    pub ranked: bool,
    pub elapsed_ms: u32,
    pub hold: Option<Hold>,
    /// The device that steered last.
    pub steered_by: Option<Source>,
    drivers: Vec<Driver>,
}

impl Run {
    pub fn new(mode: Mode, rules: Rules, seed: u64, ranked: bool) -> Self {
        let game = Game::new(rules, seed);
        let driver = |player: usize| match &mode {
            Mode::Watch => Autopilot::new(&game).map_or_else(
                || Driver::Bot(Bot::new()),
                |it| Driver::Autopilot(it.into()),
            ),
            Mode::Party(lineup) if lineup.get(player) == Some(&Controller::Bot) => {
                Driver::Bot(Bot::new())
            }
            _ => Driver::Person,
        };
        Self {
            drivers: (0..game.snakes().len()).map(driver).collect(),
            ghost: matches!(mode, Mode::Race(_)).then(|| game.clone()),
            recording: Replay::new(rules, seed),
            ranked,
            elapsed_ms: 0,
            hold: None,
            steered_by: None,
            mode,
            game,
        }
    }

    /// A game to look at behind the menu.
    pub fn preview(setup: Setup) -> Self {
        Self::new(Mode::Solo, setup.rules(1, device::stage_size()), 0, false)
    }

    pub fn step(&mut self) -> &[Event] {
        if let Mode::Replay(playback) = &self.mode {
            return playback.replay().advance(&mut self.game);
        }
        for (player, driver) in self.drivers.iter_mut().enumerate() {
            let direction = match driver {
                Driver::Autopilot(autopilot) => autopilot.steer(&self.game),
                Driver::Bot(bot) if self.game.snakes()[player].is_alive() => {
                    bot.steer(&self.game, player)
                }
                _ => continue,
            };
            self.game.turn(player, direction);
        }
        self.game.step();
        self.recording.record(&self.game);
        if let (Mode::Race(playback), Some(ghost)) = (&self.mode, &mut self.ghost)
            && ghost.steps() < self.game.steps()
        {
            playback.replay().advance(ghost);
        }
        self.game.events()
    }

    pub fn is_finished(&self) -> bool {
        match &self.mode {
            Mode::Replay(playback) => self.game.steps() >= playback.replay().steps(),
            _ => self.game.outcome().is_some(),
        }
    }

    pub fn top_score(&self) -> u32 {
        self.game
            .snakes()
            .iter()
            .map(Snake::score)
            .fold(0, u32::max)
    }

    pub fn is_watched(&self) -> bool {
        match self.mode {
            Mode::Replay(_) => true,
            Mode::Watch => self.only_machines_are_left(),
            _ => false,
        }
    }

    pub fn only_machines_are_left(&self) -> bool {
        !self
            .drivers
            .iter()
            .zip(self.game.snakes())
            .any(|(driver, snake)| matches!(driver, Driver::Person) && snake.is_alive())
    }

    pub fn awaits_direction(&self) -> bool {
        !self.is_watched() && self.game.awaits_direction()
    }

    pub fn take_over(&mut self) {
        self.drivers.fill_with(|| Driver::Person);
    }

    /// The cells that the autopilot means to visit.
    pub fn path(&self) -> Vec<Cell> {
        match self.drivers.first() {
            Some(Driver::Autopilot(autopilot)) => autopilot.path().collect(),
            _ => Vec::new(),
        }
    }

    /// The time until the next step, for a player who may dash.
    pub fn step_ms(&self, now: f64, may_dash: bool) -> u16 {
        let (rules, level) = (self.game.rules(), self.game.level());
        let heading = self.game.snakes()[0].heading();
        let is_held = self
            .hold
            .is_some_and(|hold| hold.direction == heading && now - hold.since >= DASH_AFTER_MS);
        if may_dash && is_held && !rules.is_party() {
            rules.pace().dash_ms(level)
        } else {
            rules.pace().step_ms(level)
        }
    }
}
