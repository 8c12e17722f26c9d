use leptos::prelude::*;
use snake_core::{Bonus, Cell, Event, Food, Game, Rules, Snake};
use snake_session::{Session, Stride};

use super::mirror::Mirror;

/// The signals that hold what is on the board.
#[derive(Clone, Copy)]
pub struct Scene {
    pub rules: ReadSignal<Rules>,
    /// By player. A snake that has left the board is `None`.
    pub snakes: ReadSignal<Vec<Option<Snake>>>,
    pub food: ReadSignal<Vec<Food>>,
    pub score: ReadSignal<u32>,
    pub level: ReadSignal<u8>,
    pub eaten: ReadSignal<u32>,
    pub step: ReadSignal<u32>,
    pub walls: ReadSignal<Vec<Cell>>,
    pub bonus: ReadSignal<Option<Bonus>>,
    /// Every player's score.
    pub scores: ReadSignal<Vec<u32>>,
    /// Empty unless there is a race.
    pub ghosts: ReadSignal<Vec<Option<Snake>>>,
    pub path: ReadSignal<Vec<Cell>>,
    /// `None` when the board jumped to this state.
    pub stride: ReadSignal<Option<Stride>>,
    /// From the latest step in which anything happened.
    pub events: ReadSignal<Vec<Event>>,
}

impl Scene {
    pub(super) fn mirrored(mirror: &mut Mirror, events: ReadSignal<Vec<Event>>) -> Self {
        Self {
            rules: mirror.of(|it| *game(it).rules()),
            snakes: mirror.of(|it| on_board(game(it))),
            food: mirror.of(|it| game(it).foods().to_vec()),
            score: mirror.of(|it| it.run().score()),
            level: mirror.of(|it| game(it).level()),
            eaten: mirror.of(|it| game(it).eaten()),
            step: mirror.of(|it| game(it).steps()),
            walls: mirror.of(|it| game(it).walls().to_vec()),
            bonus: mirror.of(|it| game(it).bonus()),
            scores: mirror.of(|it| game(it).snakes().iter().map(Snake::score).collect()),
            ghosts: mirror.of(|it| it.run().ghost().map(on_board).unwrap_or_default()),
            path: mirror.of(Session::path),
            stride: mirror.of(Session::stride),
            events,
        }
    }
}

fn game(session: &Session) -> &Game {
    session.run().game()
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
