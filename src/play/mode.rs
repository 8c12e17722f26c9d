use std::sync::Arc;

use snake_core::Playback;

use crate::input::Source;
use crate::setup::Controller;

/// The kind of game, which is also what Restart deals again.
#[derive(Clone)]
pub enum Mode {
    Solo,
    /// The autopilot plays until the player takes over.
    Watch,
    /// The game of this UTC day.
    Daily(u32),
    /// The game of a replay, played afresh beside its ghost.
    Race(Arc<Playback>),
    Replay(Arc<Playback>),
    /// A match between these controllers, by player.
    Party(Vec<Controller>),
}

impl Mode {
    pub fn is_replay(&self) -> bool {
        matches!(self, Self::Replay(_))
    }

    /// The snake that `source` steers. In a party, keys and touch with no seat of their own help
    /// the first seat at the keyboard.
    pub fn snake_of(&self, source: Source) -> Option<usize> {
        match self {
            Self::Replay(_) => None,
            Self::Party(lineup) => {
                let seat = |fits: &dyn Fn(Source) -> bool| {
                    lineup.iter().position(
                        |&seat| matches!(seat, Controller::Device(device) if fits(device)),
                    )
                };
                seat(&|device| device == source)
                    .or_else(|| seat(&|device| device.is_local() && source.is_local()))
            }
            _ => Some(0),
        }
    }
}
