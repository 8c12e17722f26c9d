use std::sync::Arc;

use snake_core::Playback;

use super::terms::{Deal, Dealer, Kind};
use crate::store::SavedGame;

/// The game of a replay, played afresh beside its ghost.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Race {
    pub ghost: Arc<Playback>,
}

impl Race {
    pub(crate) fn against(replay: snake_core::Replay) -> Self {
        Self {
            ghost: Arc::new(Playback::new(replay)),
        }
    }

    pub(super) fn of(saved: &SavedGame) -> Option<Self> {
        saved.ghost.clone().map(Self::against)
    }

    pub fn score_to_beat(&self) -> u32 {
        self.ghost.last().snakes()[0].score()
    }
}

impl Kind for Race {
    fn deal(&self, _: &Dealer) -> Deal {
        Deal::of(self.ghost.replay())
    }

    fn ghost(&self) -> Option<&Arc<Playback>> {
        Some(&self.ghost)
    }
}
