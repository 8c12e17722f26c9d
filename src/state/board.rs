use std::sync::Arc;

use leptos::prelude::*;
use snake_core::{Cell, Challenge, Direction, Food, Game, Rules, Snake};
use snake_session::feedback::LatestEvents;
use snake_session::play::{Demo, Phase, Run, StepTiming};
use snake_session::session::Session;

use super::mirror::Mirror;
use crate::app_signal::AppSignal;

/// The snakes, indexed by player. A snake that has left the board is `None`.
type Snakes = Arc<[Option<Snake>]>;

/// The signals that hold what is on a board.
#[derive(Clone, Copy)]
pub struct BoardContext {
    /// A number that changes whenever another game comes on the board.
    pub deal: AppSignal<u32>,
    pub rules: AppSignal<Rules>,
    pub challenge: AppSignal<Option<Challenge>>,
    pub snakes: AppSignal<Snakes>,
    pub food: AppSignal<Vec<Food>>,
    /// The player's score, or in a party the leader's.
    pub score: AppSignal<u32>,
    /// Every player's score.
    pub scores: AppSignal<Vec<u32>>,
    pub level: AppSignal<u8>,
    pub eaten: AppSignal<u32>,
    pub step: AppSignal<u32>,
    /// Whether a snake waits, rests or has died.
    pub has_still_snake: AppSignal<bool>,
    /// The whole game, for whatever else a twist or a challenge puts on the board.
    pub game: AppSignal<Arc<Game>>,
    /// The ghost snakes being raced. Empty unless there is a race.
    pub ghosts: AppSignal<Snakes>,
    pub path: AppSignal<Vec<Cell>>,
    /// The timing of the latest step. `None` when the board jumped to this state.
    pub timing: AppSignal<Option<StepTiming>>,
    /// The direction in which each player's head carries on if the next step is late.
    pub next_directions: AppSignal<Vec<Option<Direction>>>,
    pub latest: AppSignal<LatestEvents>,
    /// Whether this is the game being played, whose cells carry the promised `data-` attributes.
    pub is_real: bool,
}

/// Something that has a board to show.
pub trait HasBoard: 'static {
    const IS_REAL: bool;

    fn run(&self) -> &Run;
    fn latest(&self) -> &LatestEvents;

    fn path(&self) -> Vec<Cell> {
        Vec::new()
    }

    fn next_directions(&self) -> Vec<Option<Direction>> {
        Vec::new()
    }
}

impl BoardContext {
    pub(super) fn mirrored<T: HasBoard>(mirror: &mut Mirror<T>) -> Self {
        Self {
            deal: mirror.of(|source| source.run().number),
            rules: mirror.of(|source| *source.run().rules()),
            challenge: mirror.of(|source| source.run().game().challenge().cloned()),
            snakes: mirror.of(|source| snakes_to_draw(source.run())),
            food: mirror.of(|source| source.run().game().foods().to_vec()),
            score: mirror.of(|source| source.run().score()),
            scores: mirror.of(|source| {
                source
                    .run()
                    .certain()
                    .snakes()
                    .iter()
                    .map(Snake::score)
                    .collect()
            }),
            level: mirror.of(|source| source.run().certain().level()),
            eaten: mirror.of(|source| source.run().certain().eaten()),
            step: mirror.of(|source| source.run().game().steps()),
            has_still_snake: mirror.of(|source| has_still_snake(source.run().game())),
            game: mirror.of(|source| Arc::new(source.run().game().clone())),
            ghosts: mirror.of(|source| {
                source
                    .run()
                    .ghost()
                    .into_iter()
                    .flat_map(on_board)
                    .collect()
            }),
            path: mirror.of(T::path),
            timing: mirror.of(|source| source.run().timing),
            next_directions: mirror.of(T::next_directions),
            latest: mirror.of(|source| source.latest().clone()),
            is_real: T::IS_REAL,
        }
    }

    /// One thing about the game, whose readers wake only when it changes.
    pub fn of<T: PartialEq + Send + Sync + 'static>(self, read: fn(&Game) -> T) -> Memo<T> {
        Memo::new(move |_| read(&self.game.get()))
    }

    /// The same board with its ghosts in place of its snakes.
    pub fn of_ghosts(self) -> Self {
        Self {
            snakes: self.ghosts,
            next_directions: signal(Vec::new()).0.into(),
            is_real: false,
            ..self
        }
    }
}

impl HasBoard for Session {
    const IS_REAL: bool = true;

    fn run(&self) -> &Run {
        self.run()
    }

    fn latest(&self) -> &LatestEvents {
        self.latest()
    }

    fn path(&self) -> Vec<Cell> {
        self.path()
    }

    fn next_directions(&self) -> Vec<Option<Direction>> {
        match self.phase() {
            Phase::Running if self.settings().smooth && !self.waits_for_each_move() => {
                self.run().next_directions()
            }
            _ => Vec::new(),
        }
    }
}

impl HasBoard for Demo {
    const IS_REAL: bool = false;

    fn run(&self) -> &Run {
        &self.run
    }

    fn latest(&self) -> &LatestEvents {
        &self.latest
    }
}

fn has_still_snake(game: &Game) -> bool {
    let is_still = |snake: &Snake| snake.is_resting() || !snake.is_alive();
    game.awaits_direction() || game.snakes().iter().any(is_still)
}

/// The snakes as they are drawn. Online, one whose death is only a guess stands still until that is
/// settled.
fn snakes_to_draw(run: &Run) -> Snakes {
    let or_reprieved = |(player, snake)| run.before_guessed_death(player).cloned().or(snake);
    on_board(run.game()).enumerate().map(or_reprieved).collect()
}

/// The snakes that are on the board. Those that died in the very last step stay, to show how the
/// game ended.
fn on_board(game: &Game) -> impl Iterator<Item = Option<Snake>> {
    let is_last = |step| game.outcome().is_some() && step == game.steps();
    let stays = move |snake: &&Snake| snake.death().is_none_or(|death| is_last(death.step()));
    game.snakes()
        .iter()
        .map(move |snake| Some(snake).filter(stays).cloned())
}

pub fn use_board() -> BoardContext {
    expect_context()
}
