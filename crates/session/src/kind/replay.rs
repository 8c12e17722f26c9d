use std::sync::Arc;

use snake_core::{Game, Playback};

use super::terms::{Dealer, Kind, Title};
use crate::place::{Link, Place};
use crate::run::{Deal, Run};
use crate::setup::Controller;
use crate::summary::{Detail, Summary, Verdict};

/// A recorded game, which plays by itself.
pub struct Replay {
    playback: Arc<Playback>,
    link: Link,
    /// Known only for a round that was just played here, since a link holds no names.
    lineup: Vec<Controller>,
    is_own: bool,
}

impl Replay {
    pub fn new(replay: snake_core::Replay, lineup: Vec<Controller>, is_own: bool) -> Self {
        Self {
            link: Link::Replay(replay.encode().into()),
            playback: Arc::new(Playback::new(replay)),
            lineup,
            is_own,
        }
    }
}

impl Kind for Replay {
    fn title(&self, game: &Game) -> Title {
        Title::of(game)
    }

    fn deal(&mut self, _: &Dealer) -> Deal {
        Deal {
            script: Some(self.playback.clone()),
            ..Deal::of(self.playback.replay())
        }
    }

    fn conclude(&mut self, _: &Run, summary: &mut Summary) {
        (summary.detail, summary.is_own) = (Detail::Replay, self.is_own);
        if summary.verdict != Verdict::Draw {
            summary.verdict = Verdict::ReplayOver;
        }
    }

    /// One that was opened from a card leaves the card's link in the address.
    fn locate(&self, place: &mut Place, _: bool) {
        if !matches!(place.link, Some(Link::Beat(_))) {
            place.link = Some(self.link.clone());
        }
    }

    fn lineup(&self) -> &[Controller] {
        &self.lineup
    }
}
