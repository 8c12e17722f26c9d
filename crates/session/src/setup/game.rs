use serde::{Deserialize, Serialize};
use snake_core::{Classic, Difficulty, FoodCount, Pace, Rules, Twist, Twists};

use super::board::Board;
use crate::choice::{Choice, Spelled, spelled};

/// The choices that decide the rules of the next game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    #[serde(with = "spelled")]
    pub difficulty: Difficulty,
    /// Stands in for the difficulty.
    #[serde(with = "spelled")]
    pub custom_pace: Option<Pace>,
    #[serde(with = "spelled")]
    pub board: Board,
    /// Stands in for everything but the difficulty.
    #[serde(with = "spelled")]
    pub classic: Option<Classic>,
    #[serde(with = "spelled")]
    pub twists: Twists,
    #[serde(with = "spelled")]
    pub food: FoodCount,
    pub strict_tail: bool,
}

impl Setup {
    /// The rules for `players` snakes in a window of `stage` pixels. A party leaves out what is solo only.
    pub fn rules(self, players: u8, stage: (u32, u32)) -> Rules {
        if let (Some(classic), 1) = (self.classic, players) {
            return classic.rules(self.difficulty, Board::Fit.size(stage));
        }
        let plain = Rules::new(self.board.size(stage), self.pace());
        plain
            .with_twists(self.twists.playable(players > 1))
            .and_then(|rules| rules.with_food_count(self.food))
            .and_then(|rules| rules.with_strict_tail(self.strict_tail))
            .and_then(|rules| rules.with_players(players))
            .unwrap_or(plain)
    }

    pub fn pace(self) -> Pace {
        self.custom_pace.unwrap_or(self.difficulty.pace())
    }

    /// Whether `rules` have the custom pace, which may happen to equal a difficulty's.
    pub fn is_custom_paced(self, rules: &Rules) -> bool {
        rules.classic().is_none() && self.custom_pace == Some(rules.pace())
    }

    /// Picks a difficulty, and lets go of whatever would stand in for it.
    pub fn choose_difficulty(&mut self, difficulty: Difficulty) {
        self.difficulty = difficulty;
        self.custom_pace = None;
        self.classic = self.classic.filter(|classic| classic.takes_difficulty());
    }

    /// Turns a twist on or off. It takes the place of any that exclude it.
    pub fn choose_twist(&mut self, twist: Twist, on: bool) {
        let others = self.twists.iter().filter(|other| !other.excludes(twist));
        self.twists = others.collect::<Twists>().with(twist, on);
    }

    /// Becomes the choices that give the solo `rules`, unless it gives them already.
    pub fn follow(&mut self, rules: &Rules, stage: (u32, u32)) {
        if self.rules(1, stage) == *rules {
            return;
        }
        self.difficulty = rules.difficulty().unwrap_or(self.difficulty);
        self.classic = rules.classic();
        if self.classic.is_none() {
            self.custom_pace = rules.difficulty().is_none().then(|| rules.pace());
            self.board = Board::Fixed(rules.size());
            (self.twists, self.food) = (rules.twists(), rules.food_count());
            self.strict_tail = rules.strict_tail();
        }
    }
}

impl Spelled for Twists {
    fn spell(&self) -> String {
        self.iter().map(Twist::id).collect::<Vec<_>>().join(",")
    }

    fn read(text: &str) -> Option<Self> {
        // `、` is how Chinese separates a list.
        text.split([',', '、', ' '])
            .filter(|id| !id.is_empty())
            .map(Twist::from_id)
            .collect()
    }
}
