//! How a snake's head and tail look, as a plain value and as signals.

use snake_core::{Direction, Game, Snake};
use snake_session::play::StepTiming;
use snake_session::settings::Choice;

use super::face::{self, Glide};
use super::meals::Meals;
use super::pose::{Pose, SnakeEnd, quarters};
use super::twists::TwistLook;
use crate::app_signal::AppSignal;
use crate::state::Mirror;

/// What is on the board at one moment.
pub struct Scene<'a> {
    pub game: &'a Game,
    pub snakes: &'a [Option<Snake>],
    pub meals: &'a Meals,
    /// `None` unless the snakes glide there.
    pub timing: Option<StepTiming>,
    pub next_directions: &'a [Option<Direction>],
}

/// By default, the look of a snake that is not on the board.
#[derive(Default)]
pub struct SnakeLook {
    pose: Option<Pose>,
    face: String,
    next_turn: Option<u8>,
    growth: u32,
    has_own_tail_cell: bool,
}

impl SnakeLook {
    /// The look that follows this one, or `None` if the player's snake has left the board.
    pub fn next(&self, scene: &Scene, player: usize) -> Option<Self> {
        let snake = scene.snakes.get(player)?.as_ref()?;
        let next_direction = scene.next_directions.get(player).copied().flatten();
        Some(Self {
            pose: Some(Pose::of(snake, self.pose, scene.timing, scene.game.rules())),
            face: face_classes(snake, scene),
            next_turn: next_direction.map(|way| quarters(snake.heading(), way)),
            growth: snake.growth(),
            has_own_tail_cell: !shares_tail_cell(snake, player, scene.snakes),
        })
    }

    fn head(&self) -> Option<SnakeEnd> {
        Some(self.pose?.head)
    }

    fn tail(&self) -> Option<SnakeEnd> {
        self.pose?.tail
    }
}

/// A [`SnakeLook`], in parts that change at different times. Memos would give the same values, but
/// each step would wake all their readers to ask whether anything had changed.
#[derive(Clone, Copy)]
pub struct SnakeSignals {
    pub has_head: AppSignal<bool>,
    pub head: AppSignal<Option<SnakeEnd>>,
    pub head_glide: AppSignal<Option<(u8, StepTiming)>>,
    /// The head's CSS classes.
    pub face: AppSignal<String>,
    /// The quarter turns that the head is about to make.
    pub next_turn: AppSignal<Option<u8>>,
    pub growth: AppSignal<u32>,
    pub has_tail: AppSignal<bool>,
    pub tail: AppSignal<Option<SnakeEnd>>,
    pub tail_glide: AppSignal<Option<(u8, StepTiming)>>,
    /// The quarter turns that the tail makes as it glides.
    pub tail_turn: AppSignal<Option<u8>>,
    /// Whether the tail stands for its cell in the page's `data-cell` attributes.
    pub has_own_tail_cell: AppSignal<bool>,
}

impl SnakeSignals {
    pub fn mirrored(mirror: &mut Mirror<SnakeLook>) -> Self {
        Self {
            has_head: mirror.of(|look| look.head().is_some()),
            head: mirror.of(SnakeLook::head),
            head_glide: mirror.of(|look| look.head()?.glide),
            face: mirror.of(|look| look.face.clone()),
            next_turn: mirror.of(|look| look.next_turn),
            growth: mirror.of(|look| look.growth),
            has_tail: mirror.of(|look| look.tail().is_some()),
            tail: mirror.of(SnakeLook::tail),
            tail_glide: mirror.of(|look| look.tail()?.glide),
            tail_turn: mirror.of(|look| Some(look.tail()?.glide?.0)),
            has_own_tail_cell: mirror.of(|look| look.has_own_tail_cell),
        }
    }
}

fn face_classes(snake: &Snake, scene: &Scene) -> String {
    let (game, step) = (scene.game, scene.game.steps());
    let glide = scene.timing.map(|_| Glide {
        step,
        has_just_eaten: scene.meals.bulge(snake.head(), 0, step) > 0,
    });
    let mood = face::classes(snake, game.foods(), glide);
    let mut classes = vec!["facing-", snake.heading().id(), " ", &mood];
    for twist in game.rules().twists().iter() {
        classes.extend([" ", (TwistLook::of(twist).face)(snake)]);
    }
    classes.concat()
}

/// Whether a body crosses the cell of this snake's tail, or an earlier player's tail is there too.
fn shares_tail_cell(snake: &Snake, player: usize, snakes: &[Option<Snake>]) -> bool {
    let tail = snake.tail();
    snakes.iter().enumerate().any(|(other, snake)| {
        snake.as_ref().is_some_and(|snake| {
            let counted = snake.length() - usize::from(other >= player);
            snake.cells().take(counted).skip(1).any(|cell| cell == tail)
        })
    })
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use snake_core::{Bot, Cell, Difficulty, Rules, Size, Twist, Twists};

    use super::super::layout::Layout;
    use super::*;

    #[test]
    fn where_bodies_cross_each_cell_still_has_one_div() {
        let rules = Rules::new(Size::SMALL, Difficulty::Normal.pace());
        let rules = rules.with_twists(Twists::from_iter([Twist::Lace])).unwrap();
        let mut shared_tails = 0;
        for players in 1..=4 {
            let mut game = Game::new(rules.with_players(players).unwrap(), 1);
            while game.outcome().is_none() && game.steps() < 500 {
                let living = |snake: &Snake| snake.is_alive().then(|| snake.clone());
                let snakes = Vec::from_iter(game.snakes().iter().map(living));
                let layout = Layout::of(&game, &snakes, &Meals::default());
                let pieces = layout.tiles().iter().flatten().flatten();
                let mut divs = Vec::from_iter(pieces.map(|&(cell, _)| cell));
                let mut bodies = HashSet::<Cell>::new();
                for (player, snake) in snakes.iter().enumerate() {
                    let Some(snake) = snake else { continue };
                    bodies.extend(snake.cells().skip(1));
                    match shares_tail_cell(snake, player, &snakes) {
                        true => shared_tails += 1,
                        false => divs.push(snake.tail()),
                    }
                    game.turn(player, Bot::new().steer(&game, player));
                }
                assert_eq!(divs.len(), bodies.len());
                assert_eq!(HashSet::from_iter(divs), bodies);
                game.step();
            }
        }
        assert!(shared_tails > 0);
    }
}
