use std::sync::Arc;

use snake_core::{Playback, Replay, Rules};

use super::terms::{Deal, Dealer, Kind};
use crate::store::{Ranking, Records};

/// A solo game with a goal, against the clock and the player's best.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sprint {
    best: Option<Arc<Playback>>,
    shows_ghost: bool,
}

impl Sprint {
    pub(crate) fn against_best(rules: Rules, records: &Records, shows_ghost: bool) -> Self {
        let best = records.best(Ranking::Table(rules));
        let replay = best.and_then(|best| Replay::decode(&best.replay).ok());
        Self {
            best: replay.map(Playback::new).map(Arc::new),
            shows_ghost,
        }
    }
}

impl Kind for Sprint {
    fn deal(&self, dealer: &Dealer) -> Deal {
        dealer.solo(dealer.rules(1))
    }

    fn ghost(&self) -> Option<&Arc<Playback>> {
        self.best.as_ref().filter(|_| self.shows_ghost)
    }

    fn rival(&self) -> Option<&Arc<Playback>> {
        self.best.as_ref()
    }
}
