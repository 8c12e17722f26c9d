use std::sync::Arc;

use snake_core::{Outcome, Playback};

use super::Attempt;
use super::terms::{Deal, Dealer, Kind};
use crate::setup::Controller;
use crate::source::Source;

/// A recorded game, which plays by itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub playback: Arc<Playback>,
    /// Known only for a round that was just played here, since a link holds no names.
    pub(super) lineup: Vec<Controller>,
    /// The challenge that it was opened from, and that leaving it returns to.
    pub(crate) opened_from: Option<Attempt>,
}

impl Replay {
    pub(crate) fn new(replay: snake_core::Replay, lineup: &[Controller]) -> Self {
        Self {
            playback: Arc::new(Playback::new(replay)),
            lineup: lineup.to_vec(),
            opened_from: None,
        }
    }
}

impl Kind for Replay {
    fn deal(&self, _: &Dealer) -> Deal {
        Deal::of(self.playback.replay())
    }

    fn snake_of(&self, _: Source) -> Option<usize> {
        None
    }

    fn script(&self) -> Option<&Arc<Playback>> {
        Some(&self.playback)
    }

    fn conclude(&mut self, outcome: Outcome) -> bool {
        outcome == Outcome::Won(0) && !self.playback.replay().rules().is_party()
    }
}
