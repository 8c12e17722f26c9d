use leptos::prelude::*;
use snake_core::{Bonus, Cell, Challenge, Direction, Event, Food, Game, Rules, Snake};
use snake_session::{Demo, Session, Stride};

use super::mirror::Mirror;

/// The signals that hold what is on a board.
#[derive(Clone, Copy)]
pub struct Scene {
    pub rules: ReadSignal<Rules>,
    /// By player. A snake that has left the board is `None`.
    pub snakes: ReadSignal<Vec<Option<Snake>>>,
    pub food: ReadSignal<Vec<Food>>,
    /// In a party, the leader's.
    pub score: ReadSignal<u32>,
    pub level: ReadSignal<u8>,
    pub eaten: ReadSignal<u32>,
    pub step: ReadSignal<u32>,
    pub walls: ReadSignal<Vec<Cell>>,
    pub bonus: ReadSignal<Option<Bonus>>,
    pub nest: ReadSignal<Option<Cell>>,
    pub challenge: ReadSignal<Option<Challenge>>,
    pub golden_apple: ReadSignal<Option<Cell>>,
    /// Each with its place in the order.
    pub food_to_come: ReadSignal<Vec<(Cell, Option<u8>)>>,
    /// Empty unless the board is dark.
    pub lights: ReadSignal<Vec<Light>>,
    /// Every player's score.
    pub scores: ReadSignal<Vec<u32>>,
    /// Where the snake can go, while zen holds it back.
    pub ways_out: ReadSignal<Vec<Direction>>,
    /// Empty unless there is a race.
    pub ghosts: ReadSignal<Vec<Option<Snake>>>,
    pub path: ReadSignal<Vec<Cell>>,
    /// `None` when the board jumped to this state.
    pub stride: ReadSignal<Option<Stride>>,
    /// From the latest step in which anything happened.
    pub events: ReadSignal<Vec<Event>>,
    /// Whether this is the game being played, whose cells carry the promised `data-` attributes.
    pub is_real: bool,
}

/// What a player's lantern lights.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Light {
    pub player: usize,
    pub centre: Cell,
    pub reach: u8,
}

/// Something that has a board to show.
pub trait Shown: 'static {
    const IS_REAL: bool;

    fn game(&self) -> &Game;
    fn stride(&self) -> Option<Stride>;

    /// Online, the game that is drawn is a guess, and this one lies a little behind it.
    fn certain(&self) -> &Game {
        self.game()
    }

    /// What to draw in place of a snake whose death is only a guess.
    fn reprieved(&self, _player: usize) -> Option<&Snake> {
        None
    }

    fn ghost(&self) -> Option<&Game> {
        None
    }

    fn path(&self) -> Vec<Cell> {
        Vec::new()
    }
}

impl Scene {
    pub(super) fn mirrored<T: Shown>(
        mirror: &mut Mirror<T>,
        events: ReadSignal<Vec<Event>>,
    ) -> Self {
        Self {
            rules: mirror.of(|it| *it.game().rules()),
            snakes: mirror.of(snakes_to_draw),
            food: mirror.of(|it| it.game().foods().to_vec()),
            score: mirror.of(|it| scores(it.certain()).max().unwrap_or(0)),
            level: mirror.of(|it| it.certain().level()),
            eaten: mirror.of(|it| it.certain().eaten()),
            step: mirror.of(|it| it.game().steps()),
            walls: mirror.of(|it| it.game().walls().to_vec()),
            bonus: mirror.of(|it| it.game().bonus()),
            nest: mirror.of(|it| it.game().nest()),
            challenge: mirror.of(|it| it.game().challenge().cloned()),
            golden_apple: mirror.of(|it| it.game().golden_apple()),
            food_to_come: mirror.of(|it| it.game().food_to_come().collect()),
            lights: mirror.of(|it| lights(it.game())),
            scores: mirror.of(|it| scores(it.certain()).collect()),
            ways_out: mirror.of(|it| ways_out(it.game())),
            ghosts: mirror.of(|it| it.ghost().map(on_board).unwrap_or_default()),
            path: mirror.of(T::path),
            stride: mirror.of(T::stride),
            events,
            is_real: T::IS_REAL,
        }
    }

    /// The same board with its ghosts in place of its snakes.
    pub fn of_ghosts(self) -> Self {
        Self {
            snakes: self.ghosts,
            is_real: false,
            ..self
        }
    }
}

impl Shown for Session {
    const IS_REAL: bool = true;

    fn game(&self) -> &Game {
        self.run().game()
    }

    fn stride(&self) -> Option<Stride> {
        self.stride()
    }

    fn certain(&self) -> &Game {
        self.run().certain()
    }

    fn reprieved(&self, player: usize) -> Option<&Snake> {
        self.run().reprieved(player)
    }

    fn ghost(&self) -> Option<&Game> {
        self.run().ghost()
    }

    fn path(&self) -> Vec<Cell> {
        self.path()
    }
}

impl Shown for Demo {
    const IS_REAL: bool = false;

    fn game(&self) -> &Game {
        self.game()
    }

    fn stride(&self) -> Option<Stride> {
        self.stride()
    }
}

fn scores(game: &Game) -> impl Iterator<Item = u32> {
    game.snakes().iter().map(Snake::score)
}

/// When the game is over, the whole board shows.
fn lights(game: &Game) -> Vec<Light> {
    let light = |(player, snake): (usize, &Snake)| {
        let reach = game
            .sight(player)
            .filter(|_| snake.is_alive() && game.outcome().is_none())?;
        Some(Light {
            player,
            centre: snake.head(),
            reach,
        })
    };
    game.snakes().iter().enumerate().filter_map(light).collect()
}

fn ways_out(game: &Game) -> Vec<Direction> {
    if game.awaits_direction() && game.events().contains(&Event::Waited) {
        game.ways_out(0).collect()
    } else {
        Vec::new()
    }
}

fn snakes_to_draw(shown: &impl Shown) -> Vec<Option<Snake>> {
    let or_reprieved = |(player, snake)| shown.reprieved(player).cloned().or(snake);
    on_board(shown.game())
        .into_iter()
        .enumerate()
        .map(or_reprieved)
        .collect()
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
