use serde::{Deserialize, Serialize};
use snake_core::{Classic, Difficulty, FoodCount, Goal, Pace, Rules, Size, Twist, Twists};

use super::board::Board;
use crate::choice::{Choice, Spelled, choices, spelled};

choices! {
    /// The foods that a sprint takes.
    Distance { Short = "25", Middle = "50", Long = "100", All = "all" }
}

impl Distance {
    pub fn goal(self) -> Goal {
        self.id().parse().map_or(Goal::All, Goal::Foods)
    }

    /// Whether a board of this size has room for that many foods beside the snake as it starts.
    fn fits(self, size: Size) -> bool {
        !matches!(self.goal(), Goal::Foods(foods) if usize::from(foods) + 3 > size.area())
    }
}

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
    /// Makes a solo game a sprint.
    #[serde(with = "spelled")]
    pub sprint: Option<Distance>,
}

impl Setup {
    /// The rules for `players` snakes in a window of `stage` pixels. A party leaves out what is solo only.
    pub fn rules(self, players: u8, stage: (u32, u32)) -> Rules {
        if let (Some(classic), 1) = (self.classic, players) {
            return classic.rules(self.difficulty, Board::Fit.size(stage));
        }
        let size = self.size(players, stage);
        let goal = self.distance().filter(|_| players == 1).map(Distance::goal);
        let plain = Rules::new(size, self.pace());
        plain
            .with_twists(self.twists.playable(players > 1))
            .and_then(|rules| rules.with_food_count(self.food))
            .and_then(|rules| rules.with_strict_tail(self.strict_tail))
            .and_then(|rules| rules.with_goal(goal))
            .and_then(|rules| rules.with_players(players))
            .unwrap_or(plain)
    }

    /// A sprint that is longer than its board allows goes to the whole board.
    pub fn distance(self) -> Option<Distance> {
        self.sprint
            .map(|it| if self.offers(it) { it } else { Distance::All })
    }

    pub fn offers(self, distance: Distance) -> bool {
        let sprint = Some(distance);
        distance.fits(Self { sprint, ..self }.size(1, (0, 0)))
    }

    /// Times compare only on a board that does not follow the window.
    fn size(self, players: u8, stage: (u32, u32)) -> Size {
        match self.board {
            Board::Fit if self.sprint.is_some() && players == 1 => Board::default().size(stage),
            board => board.size(stage),
        }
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
            self.sprint = Distance::ALL
                .iter()
                .copied()
                .find(|it| Some(it.goal()) == rules.goal());
        }
    }
}

/// For a small child: small, slow, full of food, and waiting rather than crashing.
pub fn relaxed_rules() -> Rules {
    let steady = Pace::new(450, 0, 5, 10).unwrap_or(Difficulty::Easy.pace());
    let plain = Rules::new(Size::SMALL, steady);
    plain
        .with_twists(Twists::NONE.with(Twist::Zen, true))
        .and_then(|rules| rules.with_food_count(FoodCount::Three))
        .unwrap_or(plain)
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
