//! What keeps a careful snake from going round in circles for ever.

use super::terrain::{first_steps, is_contested};
use crate::Game;

/// In steps. Long enough for a rival to come round to the food first.
const LONGEST_SHYNESS: u32 = 6;
/// A restless snake leaves one step in this many to chance.
const STEPS_PER_WHIM: u32 = 4;

/// How much a snake will risk. Later is more.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mood {
    /// It leaves the food to a rival for now.
    Shy,
    Calm,
    /// It sometimes steps at random, to shake its body into a new shape.
    Restless,
    /// It comes at an aim from any side, in case the right one cannot be reached.
    Impatient,
    /// It goes for an aim even if there is no way back.
    Starving,
    /// It can reach no aim at all, and wanders until it can or is shut in.
    Desperate,
}

impl Mood {
    /// Whether to leave this step to chance.
    pub fn is_whimsical(self, game: &Game) -> bool {
        // The choices below this one stand for headings and players.
        const CHOICE: usize = 4;
        let is_due = whim(game, CHOICE).is_multiple_of(STEPS_PER_WHIM);
        self == Self::Desperate || (self >= Self::Restless && is_due)
    }
}

/// Remembers how long a snake has gone without food, and its near misses with rivals.
#[derive(Clone, Debug, Default)]
pub(super) struct Temper {
    meals: u32,
    steps_unfed: usize,
    steps_shy: u32,
}

impl Temper {
    /// Counts one step, and gives the mood for it.
    pub fn advance(&mut self, game: &Game, player: usize) -> Mood {
        let (snake, size) = (&game.snakes()[player], game.rules().size());
        if snake.meals != self.meals {
            (self.meals, self.steps_unfed) = (snake.meals, 0);
        }
        self.steps_unfed = self.steps_unfed.saturating_add(1);
        self.mind_rivals(game, player);

        // Enough steps to reach most food.
        let lap = snake.length() + usize::from(size.cols() + size.rows());
        match self.steps_unfed / lap {
            _ if self.steps_shy > 0 => Mood::Shy,
            0 => Mood::Calm,
            1..3 => Mood::Restless,
            3..10 => Mood::Impatient,
            // A party ends by itself, and its round goes to whoever lives.
            _ if game.rules().is_party() => Mood::Impatient,
            10..18 => Mood::Starving,
            _ => Mood::Desperate,
        }
    }

    /// Two wary snakes after one food would swerve from each other for ever, so after a near miss
    /// each backs off for a while of its own.
    fn mind_rivals(&mut self, game: &Game, player: usize) {
        if self.steps_shy > 0 {
            self.steps_shy -= 1;
        } else if first_steps(game, player).any(|step| is_contested(game, player, step.cell)) {
            self.steps_shy = whim(game, player) % (LONGEST_SHYNESS + 1);
        }
    }
}

/// A number that looks random but depends only on the step and on a `choice` below 8.
pub(super) fn whim(game: &Game, choice: usize) -> u32 {
    /// 2³² divided by the golden ratio, the usual multiplier for scattering bits.
    const SCATTER: u32 = 0x9E37_79B9;
    let bits = (game.steps() << 3 | choice as u32).wrapping_mul(SCATTER);
    (bits ^ bits >> 16).wrapping_mul(SCATTER) >> 16
}
