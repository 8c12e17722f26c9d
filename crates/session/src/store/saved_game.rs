use serde::{Deserialize, Serialize};
use snake_core::{Direction, Game, Replay};

use super::entry::RunId;
use super::unknown::Unknown;
use crate::choice::{Spelled, spelled};
use crate::puzzle::History;
use crate::setup::Controller;

/// An interrupted game. Playing its replay through puts it back where it stood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(default)]
    id: Option<RunId>,
    #[serde(with = "spelled")]
    pub replay: Replay,
    /// The turns that were waiting for their step, each with its player.
    #[serde(default)]
    pub turns: Vec<(usize, Turn)>,
    pub elapsed_ms: u32,
    /// Whether it may still set a record.
    pub ranked: bool,
    /// The UTC day, if it is a daily game.
    pub daily: Option<u32>,
    #[serde(default)]
    pub local_day: Option<u32>,
    /// Whether that day was past when it was dealt.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub late: bool,
    /// The run being raced.
    #[serde(with = "spelled")]
    pub ghost: Option<Replay>,
    pub party: Option<SavedParty>,
    /// Whether the computer began it.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub watched: bool,
    /// If it is a puzzle.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub history: Option<History>,
    #[serde(flatten)]
    pub unknown: Unknown,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedParty {
    pub lineup: Vec<Controller>,
    pub wins: [u8; 4],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn(#[serde(with = "spelled")] pub Direction);

impl SavedGame {
    /// An unranked solo game.
    pub fn of(id: RunId, game: &Game, replay: Replay) -> Self {
        let snakes = game.snakes().iter().enumerate();
        let turns = snakes
            .flat_map(|(player, snake)| snake.queued_turns().map(move |turn| (player, Turn(turn))));
        Self {
            id: Some(id),
            replay,
            turns: turns.collect(),
            elapsed_ms: 0,
            ranked: false,
            daily: None,
            local_day: None,
            late: false,
            ghost: None,
            party: None,
            watched: false,
            history: None,
            unknown: Unknown::new(),
        }
    }

    /// The first release wrote no id, and knew a game by its seed.
    pub fn id(&self) -> RunId {
        self.id.unwrap_or(u128::from(self.replay.seed()).into())
    }
}

impl Spelled for Replay {
    fn spell(&self) -> String {
        self.encode()
    }

    fn read(text: &str) -> Option<Self> {
        Self::decode(text).ok()
    }
}
