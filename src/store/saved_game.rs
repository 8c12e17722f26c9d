use serde::{Deserialize, Serialize};
use snake_core::Replay;

use crate::choice::{Spelled, spelled};
use crate::setup::Controller;

/// An interrupted game. Playing its replay through puts it back where it stood.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedGame {
    #[serde(with = "spelled")]
    pub replay: Replay,
    pub elapsed_ms: u32,
    /// Whether it may still set a record.
    pub ranked: bool,
    /// The day, if it is a daily game.
    pub daily: Option<u32>,
    /// The run being raced.
    #[serde(with = "spelled")]
    pub ghost: Option<Replay>,
    pub party: Option<SavedParty>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SavedParty {
    pub lineup: Vec<Controller>,
    pub wins: [u8; 4],
}

impl Spelled for Replay {
    fn spell(&self) -> String {
        self.encode()
    }

    fn read(text: &str) -> Option<Self> {
        Self::decode(text).ok()
    }
}
