use crate::dice::{Dice, Stream};
use crate::{Bot, Difficulty, FoodCount, Game, Rules, Size, Twist, Twists};

/// Not `Twist::ALL`: a twist added later must not change the games of past dates.
const TWISTS: [Twist; 5] = [
    Twist::Wrap,
    Twist::Maze,
    Twist::Bricks,
    Twist::Portals,
    Twist::Bonus,
];
/// 2027-01-01, from which the featured game draws on sixteen twists.
const FIRST_FEATURED_DAY: u32 = 20_819;
/// Each leads a day in turn, in this order. Zen alone would make no contest, so it only joins in.
const LEADS: [Twist; 15] = [
    Twist::Mice,
    Twist::Keys,
    Twist::Wrap,
    Twist::Drill,
    Twist::Flip,
    Twist::Bonus,
    Twist::Lasso,
    Twist::Maze,
    Twist::Bank,
    Twist::Lantern,
    Twist::Portals,
    Twist::Crates,
    Twist::Lace,
    Twist::Bricks,
    Twist::Rot,
];
/// The steps after which the bot's score is worth bronze, silver and gold.
const MEDAL_STEPS: [u32; 3] = [150, 400, 800];
const FOOD_COUNTS: [FoodCount; 4] = [
    FoodCount::One,
    FoodCount::One,
    FoodCount::Three,
    FoodCount::Five,
];

/// The one game of a date in the first series, which has no finish line. The page now offers the
/// [`Edition`](crate::Edition) of the date, and plays these only for a link or a saved game.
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

    /// The series' game of that date: [`Daily::on`] until 2026, and from 2027 the same
    /// board and seed with one or two of all the twists.
    pub fn featured(day: u32) -> Self {
        let mut daily = Self::on(day);
        if let Some(nth) = day.checked_sub(FIRST_FEATURED_DAY) {
            let lead = LEADS[nth as usize % LEADS.len()];
            let draw = Dice::new(0, Stream::Featured, day).below(LEADS.len() + 1);
            let second = LEADS.get(draw).copied().unwrap_or(Twist::Zen);
            daily.rules.twists = Twists::NONE
                .with(second, !lead.excludes(second))
                .with(lead, true);
        }
        daily
    }

    /// The scores for bronze, silver and gold, each higher than the last. The [`Bot`] plays the
    /// deal to find them, which takes some milliseconds.
    pub fn medals(self) -> [u32; 3] {
        let (mut game, mut bot) = (Game::new(self.rules, self.seed), Bot::new());
        let mut needed = 0;
        MEDAL_STEPS.map(|steps| {
            for _ in game.steps()..steps {
                game.turn(0, bot.steer(&game, 0));
                game.step();
            }
            needed = game.snakes()[0].score().max(needed + 1);
            needed
        })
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
