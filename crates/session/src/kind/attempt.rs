use std::sync::Arc;

use snake_core::{Challenge, Game, Outcome, Playback, Replay};

use super::terms::{Deal, Dealer, Kind};
use crate::campaign::{self, Stop};
use crate::stars::Stars;
use crate::store::Ranking;

const FAILURES_BEFORE_HELP: u32 = 3;

/// A try at a challenge.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub challenge: Challenge,
    pub origin: Origin,
    /// Of one that is not ours.
    pub title: String,
    ghost: Option<Arc<Playback>>,
    failures: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Campaign(&'static Stop),
    Link,
    /// Its author is testing it.
    Editor,
}

impl Attempt {
    pub(crate) fn new(challenge: Challenge, origin: Origin, title: &str) -> Self {
        Self {
            challenge,
            origin,
            title: title.into(),
            ghost: None,
            failures: 0,
        }
    }

    pub(crate) fn at(stop: &'static Stop) -> Self {
        Self::new(stop.challenge.clone(), Origin::Campaign(stop), "")
    }

    /// The challenge that `replay` is of, if any, beside the ghost of another run.
    pub(crate) fn of(replay: &Replay, ghost: Option<&Replay>) -> Option<Self> {
        let challenge = replay.challenge()?;
        let origin = campaign::stop_of(challenge).map_or(Origin::Link, Origin::Campaign);
        Some(Self {
            ghost: ghost.cloned().map(Playback::new).map(Arc::new),
            ..Self::new(challenge.clone(), origin, replay.title())
        })
    }

    pub fn stop(&self) -> Option<&'static Stop> {
        match self.origin {
            Origin::Campaign(stop) => Some(stop),
            _ => None,
        }
    }

    pub fn next_stop(&self) -> Option<&'static Stop> {
        campaign::numbered(self.stop()?.number + 1)
    }

    pub fn par(&self) -> Option<u32> {
        (self.stop().map(Stop::par)).or_else(|| Some(self.winning_ghost()?.steps()))
    }

    /// The code of a replay that wins, for a player who keeps failing.
    pub fn help(&self) -> Option<String> {
        let ours = self.stop().map(|stop| stop.challenge.play(&stop.sheet.run));
        let solution = ours.as_ref().or(self.winning_ghost());
        solution
            .filter(|_| self.failures >= FAILURES_BEFORE_HELP)
            .map(Replay::encode)
    }

    pub(crate) fn stars(&self, game: &Game) -> Stars {
        Stars::earned(game, self.par())
    }

    fn winning_ghost(&self) -> Option<&Replay> {
        let ghost = self.ghost.as_ref()?;
        (ghost.last().outcome() == Some(Outcome::Won(0))).then(|| ghost.replay())
    }
}

impl Kind for Attempt {
    fn deal(&self, _: &Dealer) -> Deal {
        Deal {
            is_ranked: self.stop().is_some(),
            ..Deal::unranked_recording(Replay::of(&self.challenge.deal()).with_title(&self.title))
        }
    }

    fn ranking(&self, game: &Game) -> Ranking {
        Ranking::Challenge {
            number: self.stop().map_or(0, |stop| stop.number),
            stars: self.stars(game),
        }
    }

    fn ghost(&self) -> Option<&Arc<Playback>> {
        self.ghost.as_ref()
    }

    fn conclude(&mut self, outcome: Outcome) -> bool {
        self.failures += u32::from(outcome == Outcome::Lost);
        outcome == Outcome::Won(0)
    }

    fn is_worth_saving(&self) -> bool {
        self.origin != Origin::Editor
    }
}
