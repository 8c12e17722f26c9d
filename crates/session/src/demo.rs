//! A small game that plays by itself for ever, to show a twist or a skin.

use snake_core::{Bot, Difficulty, Event, Game, Rules, Size, Twist, Twists};

use crate::alarm::Stride;
use crate::opening;

/// A longer snake would hide what is being shown.
const MOST_STEPS: u32 = 90;

pub struct Demo {
    game: Game,
    bot: Bot,
    stride: Option<Stride>,
}

impl Demo {
    pub const STEP_MS: u32 = 200;

    /// It opens a few meals in, so that it makes a picture even where it may not move.
    pub fn of(twist: Option<Twist>) -> Self {
        let plain = Rules::new(Size::even_within(12, 8), Difficulty::Hard.pace());
        let rules = plain.with_twists(Twists::from_iter(twist)).unwrap_or(plain);
        let mut demo = Self::deal(rules, 1);
        while demo.game.eaten() < 5
            && demo.game.steps() < MOST_STEPS
            && demo.game.outcome().is_none()
        {
            demo.advance();
        }
        demo
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn stride(&self) -> Option<Stride> {
        self.stride
    }

    /// Takes one step, and says what happened in it, plain moves aside.
    pub fn step(&mut self, now: f64) -> Vec<Event> {
        if self.game.outcome().is_some() || self.game.steps() >= MOST_STEPS {
            *self = Self::deal(*self.game.rules(), self.game.seed().wrapping_add(1));
            return Vec::new();
        }
        self.advance();
        self.stride = Some(Stride {
            started_at: now,
            duration_ms: Self::STEP_MS.into(),
        });
        let events = self.game.events().iter().copied();
        events.filter(|&event| event != Event::Moved).collect()
    }

    fn deal(rules: Rules, seed: u64) -> Self {
        Self {
            game: Game::new(rules, opening::with_food_ahead(rules, seed)),
            bot: Bot::new(),
            stride: None,
        }
    }

    fn advance(&mut self) {
        // Zen has something to show only if the bot sometimes looks away.
        let is_zen = self.game.rules().twists().has(Twist::Zen);
        let looks_away = is_zen && self.game.steps() % 20 >= 10;
        if !looks_away || self.game.awaits_direction() {
            let direction = self.bot.steer(&self.game, 0);
            self.game.turn(0, direction);
        }
        self.game.step();
    }
}
