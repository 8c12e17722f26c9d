//! The signals that hold what is on the board.

use leptos::prelude::*;
use snake_core::{Bonus, Cell, Food, Game, Rules, Snake};

use super::run::Run;

/// The stretch of time in which the snakes move to where they now stand.
#[derive(Clone, Copy, PartialEq)]
pub struct Stride {
    pub started_at: f64,
    pub duration_ms: f64,
}

pub struct Scene {
    pub rules: ArcRwSignal<Rules>,
    /// By player. A snake that has left the board is `None`.
    pub snakes: ArcRwSignal<Vec<Option<Snake>>>,
    pub food: ArcRwSignal<Vec<Food>>,
    pub score: ArcRwSignal<u32>,
    pub level: ArcRwSignal<u8>,
    pub eaten: ArcRwSignal<u32>,
    pub step: ArcRwSignal<u32>,
    pub walls: ArcRwSignal<Vec<Cell>>,
    pub bonus: ArcRwSignal<Option<Bonus>>,
    /// Every player's score.
    pub scores: ArcRwSignal<Vec<u32>>,
    /// Empty unless there is a race.
    pub ghosts: ArcRwSignal<Vec<Option<Snake>>>,
    pub ghost_score: ArcRwSignal<Option<u32>>,
    pub path: ArcRwSignal<Vec<Cell>>,
    /// `None` when the board jumped to this state.
    pub stride: ArcRwSignal<Option<Stride>>,
}

impl Scene {
    pub(super) fn new(game: &Game) -> Self {
        Self {
            rules: ArcRwSignal::new(*game.rules()),
            snakes: ArcRwSignal::default(),
            food: ArcRwSignal::default(),
            score: ArcRwSignal::default(),
            level: ArcRwSignal::new(game.level()),
            eaten: ArcRwSignal::default(),
            step: ArcRwSignal::default(),
            walls: ArcRwSignal::default(),
            bonus: ArcRwSignal::default(),
            scores: ArcRwSignal::default(),
            ghosts: ArcRwSignal::default(),
            ghost_score: ArcRwSignal::default(),
            path: ArcRwSignal::default(),
            stride: ArcRwSignal::default(),
        }
    }

    pub(super) fn show(&self, run: &Run, stride: Option<Stride>, with_path: bool) {
        let game = &run.game;
        put(&self.stride, stride);
        put(&self.rules, *game.rules());
        put(&self.food, game.foods().to_vec());
        put(&self.score, run.top_score());
        put(
            &self.scores,
            game.snakes().iter().map(Snake::score).collect(),
        );
        put(&self.level, game.level());
        put(&self.eaten, game.eaten());
        put(&self.step, game.steps());
        put(&self.walls, game.walls().to_vec());
        put(&self.bonus, game.bonus());
        put(
            &self.ghosts,
            run.ghost.as_ref().map(on_board).unwrap_or_default(),
        );
        put(
            &self.ghost_score,
            run.ghost.as_ref().map(|ghost| ghost.snakes()[0].score()),
        );
        put(&self.path, if with_path { run.path() } else { Vec::new() });
        self.show_snakes(game);
    }

    pub(super) fn show_snakes(&self, game: &Game) {
        put(&self.snakes, on_board(game));
    }
}

/// The snakes that died in the very last step stay, to show how the game ended.
fn on_board(game: &Game) -> Vec<Option<Snake>> {
    let stays = |snake: &Snake| {
        snake
            .death()
            .is_none_or(|death| game.outcome().is_some() && death.step() == game.steps())
    };
    game.snakes()
        .iter()
        .map(|snake| stays(snake).then(|| snake.clone()))
        .collect()
}

/// `set` wakes every subscriber even if nothing changed, and in most steps most things do not.
fn put<T: PartialEq + Send + Sync + 'static>(signal: &ArcRwSignal<T>, value: T) {
    if *signal.read_untracked() != value {
        signal.set(value);
    }
}
