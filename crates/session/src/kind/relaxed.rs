use snake_core::{FoodCount, Pace, Rules, Size, Twist, Twists};

use super::terms::{Deal, Dealer, Kind};

const STEP_MS: u16 = 450;

/// A game for a small child: small, slow, full of food, and waiting rather than crashing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Relaxed;

impl Relaxed {
    pub fn rules() -> Rules {
        let steady = Pace::new(STEP_MS, 0, 5, 10).unwrap_or(snake_core::Difficulty::Easy.pace());
        let plain = Rules::new(Size::SMALL, steady);
        plain
            .with_twists(Twists::NONE.with(Twist::Zen, true))
            .and_then(|rules| rules.with_food_count(FoodCount::Three))
            .unwrap_or(plain)
    }
}

impl Kind for Relaxed {
    fn deal(&self, dealer: &Dealer) -> Deal {
        dealer.solo(Self::rules())
    }
}
