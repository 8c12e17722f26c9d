//! A small game that plays by itself for ever, to show a twist or a skin.

use snake_core::{Bot, Difficulty, Direction, Event, Game, Rules, Size, Twist, Twists};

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
            && demo.game.steps() < MOST_STEPS / 2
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
            self.game
                .turn(0, self.round_the_food().unwrap_or(direction));
        }
        self.game.step();
    }

    /// The bot would only eat, which shows nothing of a lasso: beside the food, this circles it.
    fn round_the_food(&self) -> Option<Direction> {
        let (head, food) = (
            self.game.snakes()[0].head(),
            self.game.foods().first()?.cell(),
        );
        let gap = |a: u8, b: u8| i16::from(a) - i16::from(b);
        let clockwise = match (gap(head.x(), food.x()), gap(head.y(), food.y())) {
            (-1 | 0, -1) => Direction::Right,
            (1, -1 | 0) => Direction::Down,
            (0 | 1, 1) => Direction::Left,
            (-1, 0 | 1) => Direction::Up,
            _ => return None,
        };
        let has_lasso = self.game.rules().twists().has(Twist::Lasso);
        self.game
            .ways_out(0)
            .find(|&way| has_lasso && way == clockwise)
    }
}
