//! The stages that come with the game, whose texts are in `challenges/` and `puzzles/`. Their
//! titles are in `locales/`.

use std::sync::LazyLock;

use snake_core::{Challenge, Goal, Replay, Rules, Sheet, Twist};

pub const WORLDS: usize = 5;

macro_rules! texts {
    ($folder:literal: $($name:literal)*) => {
        &[$(($name, include_str!(concat!("../../../../", $folder, "/", $name, ".txt")))),*]
    };
}

/// The texts of a campaign's stages, each with its number.
type StageTexts = &'static [(&'static str, &'static str)];

const CHALLENGES: StageTexts = texts!("challenges":
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15"
    "16" "17" "18" "19" "20" "21" "22" "23" "24" "25" "26" "27" "28" "29" "30"
);
const PUZZLES: StageTexts = texts!("puzzles":
    "01" "02" "03" "04" "05" "06" "07" "08" "09" "10" "11" "12" "13" "14" "15" "16" "17" "18" "19" "20"
    "21" "22" "23" "24" "25" "26" "27" "28" "29" "30" "31" "32" "33" "34" "35" "36" "37" "38" "39" "40"
);
/// Released stages that have since been redrawn. Their links and saved games keep their number.
const RETIRED: StageTexts = texts!("challenges/retired":
    "02" "03" "05" "06" "07" "08" "09" "10" "11" "13" "14" "16" "17" "19" "20" "21" "22" "24" "25" "27" "28"
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Campaign {
    Challenges,
    Puzzles,
}

impl Campaign {
    pub const ALL: [Self; 2] = [Self::Challenges, Self::Puzzles];

    pub fn stages(self) -> &'static [Stage] {
        static STAGES: [LazyLock<Vec<Stage>>; 2] = [
            LazyLock::new(|| Campaign::Challenges.read(CHALLENGES)),
            LazyLock::new(|| Campaign::Puzzles.read(PUZZLES)),
        ];
        &STAGES[self as usize]
    }

    pub fn numbered(self, number: u8) -> Option<&'static Stage> {
        self.stages().iter().find(|stage| stage.number == number)
    }

    pub fn per_world(self) -> usize {
        self.texts().len().div_ceil(WORLDS)
    }

    /// The query parameter that opens one of this campaign's stages.
    pub const fn parameter(self) -> &'static str {
        match self {
            Self::Challenges => "challenge",
            Self::Puzzles => "puzzle",
        }
    }

    /// The ids by which the records know this campaign's stages, in order.
    pub(crate) fn ids(self) -> impl Iterator<Item = u8> {
        (1..=self.texts().len() as u8).map(move |number| self.id(number))
    }

    pub(crate) const fn texts(self) -> StageTexts {
        match self {
            Self::Challenges => CHALLENGES,
            Self::Puzzles => PUZZLES,
        }
    }

    const fn id(self, number: u8) -> u8 {
        self as u8 * 100 + number
    }

    fn read(self, texts: StageTexts) -> Vec<Stage> {
        let read = |(number, text): &(&str, &str)| {
            let sheet: Sheet = text.parse().ok()?;
            Some(Stage {
                campaign: self,
                number: number.parse().ok()?,
                challenge: Challenge::new(sheet.drawing.clone()).ok()?,
                sheet,
            })
        };
        texts.iter().filter_map(read).collect()
    }
}

/// One challenge or puzzle of a campaign.
#[derive(Debug, PartialEq, Eq)]
pub struct Stage {
    pub campaign: Campaign,
    /// The stage's number in its campaign, from 1.
    pub number: u8,
    pub sheet: Sheet,
    pub challenge: Challenge,
}

impl Stage {
    /// The index of the world that this stage is in, from 0.
    pub fn world(&self) -> usize {
        usize::from(self.number - 1) / self.campaign.per_world()
    }

    /// The number of steps to keep within. A puzzle's own run is its shortest. A challenge's leaves
    /// slack, and most in the first world.
    pub fn par(&self) -> u32 {
        let steps = self.sheet.run.len() as u32;
        match (self.campaign, self.world()) {
            (Campaign::Puzzles, _) => steps,
            (Campaign::Challenges, 0) => steps + steps / 4 + 4,
            (Campaign::Challenges, _) => steps + steps / 10 + 3,
        }
    }

    /// The id that tells this stage from every other, in both campaigns.
    pub fn id(&self) -> u8 {
        self.campaign.id(self.number)
    }

    pub(crate) fn next(&self) -> Option<&'static Self> {
        self.campaign.numbered(self.number + 1)
    }

    pub(crate) fn is_retired(&self) -> bool {
        self.campaign.numbered(self.number) != Some(self)
    }
}

/// The stage that is this very challenge, if any is.
pub fn stage_of(challenge: &Challenge) -> Option<&'static Stage> {
    static RETIRED_STAGES: LazyLock<Vec<Stage>> =
        LazyLock::new(|| Campaign::Challenges.read(RETIRED));
    let campaigns = Campaign::ALL.into_iter().flat_map(Campaign::stages);
    campaigns
        .chain(&*RETIRED_STAGES)
        .find(|stage| stage.challenge == *challenge)
}

/// The stage that `replay` is of. A remix of it differs at least by having a title.
pub(crate) fn stage_played_in(replay: &Replay) -> Option<&'static Stage> {
    stage_of(replay.challenge().filter(|_| replay.title().is_empty())?)
}

/// The load that pays exactly the score which is asked for, if these rules have a nest.
pub fn load_to_carry(rules: &Rules) -> Option<u32> {
    let Some(Goal::Score(points)) = rules.goal() else {
        return None;
    };
    let twice = 2 * u32::from(points);
    let load = twice.isqrt();
    (rules.twists().has(Twist::Bank) && load * (load + 1) == twice).then_some(load)
}
