use crate::dice::{Dice, Stream};
use crate::{Difficulty, FoodCount, Rules, Size, Twist, Twists};

/// Not `Twist::ALL`: a twist added later must not change the games of past dates.
const TWISTS: [Twist; 5] = [
    Twist::Wrap,
    Twist::Maze,
    Twist::Bricks,
    Twist::Portals,
    Twist::Bonus,
];
const FOOD_COUNTS: [FoodCount; 4] = [
    FoodCount::One,
    FoodCount::One,
    FoodCount::Three,
    FoodCount::Five,
];

/// The one game that everybody gets on a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    rules: Rules,
    seed: u64,
}

impl Daily {
    /// The game of the UTC date that lies `day` days after 1970-01-01: Hard, with one or two twists.
    pub fn on(day: u32) -> Self {
        let mut dice = Dice::new(0, Stream::Daily, day);
        let twists: Twists = (0..2).map(|_| TWISTS[dice.below(TWISTS.len())]).collect();
        let food_count = FOOD_COUNTS[dice.below(FOOD_COUNTS.len())];
        let rules = Rules {
            twists,
            food_count,
            ..Rules::new(Size::MEDIUM, Difficulty::Hard.pace())
        };
        Self {
            rules,
            seed: dice.below(1 << 31) as u64,
        }
    }

    /// The day's rules.
    pub const fn rules(self) -> Rules {
        self.rules
    }

    /// The day's seed.
    pub const fn seed(self) -> u64 {
        self.seed
    }
}
