//! A game as rules, seed and turns.

mod bytes;
mod error;
mod link;
mod playback;
mod rules_format;
mod sections;
mod track;

pub use error::ReplayError;
pub use playback::Playback;

use crate::{Event, Game, Rules};
use track::Track;

/// Everything needed to play a game again.
///
/// ```
/// use snake_core::{Difficulty, Direction, Game, Playback, Replay, Rules, Size};
///
/// let rules = Rules::new(Size::SMALL, Difficulty::Normal.pace());
/// let (mut game, mut replay) = (Game::new(rules, 7), Replay::new(rules, 7));
/// game.turn(0, Direction::Down);
/// while game.outcome().is_none() {
///     game.step();
///     replay.record(&game);
/// }
///
/// let playback = Playback::new(Replay::decode(&replay.encode())?);
/// assert_eq!(playback.last().snakes(), game.snakes());
/// # Ok::<(), snake_core::ReplayError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    rules: Rules,
    seed: u64,
    steps: u32,
    tracks: Vec<Track>,
}

impl Replay {
    /// The most steps that [`Replay::decode`] accepts.
    pub const MAX_STEPS: u32 = 500_000;
    /// The longest text, in bytes, that [`Replay::decode`] accepts: room for a turn on every step.
    pub const MAX_TEXT_LEN: usize = 1_000_000;

    /// The recording of a game that has not moved yet.
    pub fn new(rules: Rules, seed: u64) -> Self {
        Self {
            rules,
            seed,
            steps: 0,
            tracks: vec![Track::default(); rules.players().into()],
        }
    }

    /// Notes the step that `game` has just taken. Call it after every step.
    pub fn record(&mut self, game: &Game) {
        if game.steps() > self.steps {
            for (track, snake) in self.tracks.iter_mut().zip(game.snakes()) {
                track.note(self.steps, snake.steered_heading());
            }
            self.steps += 1;
        }
    }

    /// Takes the next recorded step in `game`, a game of the same rules and seed.
    /// Returns no events once the recording has run out.
    pub fn advance<'game>(&self, game: &'game mut Game) -> &'game [Event] {
        if game.steps() >= self.steps {
            return &[];
        }
        for (player, track) in self.tracks.iter().enumerate() {
            if let Some(direction) = track.turn_at(game.steps()) {
                let snake = game.snakes().get(player);
                game.turn(player, snake.map_or(direction, |it| it.on_board(direction)));
            }
        }
        game.step()
    }

    fn cut_to(&mut self, steps: u32) {
        self.steps = steps;
        self.tracks.iter_mut().for_each(|track| track.cut_to(steps));
    }

    /// The game before its first step.
    pub fn deal(&self) -> Game {
        Game::new(self.rules, self.seed)
    }

    /// The rules of the game.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The seed of the game.
    pub const fn seed(&self) -> u64 {
        self.seed
    }

    /// The number of steps recorded.
    pub const fn steps(&self) -> u32 {
        self.steps
    }
}
