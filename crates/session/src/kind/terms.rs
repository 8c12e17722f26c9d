//! What a kind of game decides.

use std::sync::Arc;

use snake_core::{Autopilot, Bot, Game, Outcome, Playback, Replay, Rules};

use crate::host::{Host, Moment};
use crate::menu::Menu;
use crate::opening;
use crate::setup::Setup;
use crate::source::Source;
use crate::store::{Ranking, SavedGame};

/// The defaults are those of one person playing alone.
pub trait Kind {
    fn deal(&self, dealer: &Dealer) -> Deal;

    /// Where this game is recorded, if it is ranked.
    fn ranking(&self, game: &Game) -> Ranking {
        Ranking::Table(*game.rules())
    }

    fn driver(&self, _game: &Game, _player: usize) -> Driver {
        Driver::Person
    }

    fn snake_of(&self, _source: Source) -> Option<usize> {
        Some(0)
    }

    /// The recording that takes every turn.
    fn script(&self) -> Option<&Arc<Playback>> {
        None
    }

    /// The recording that plays beside the game.
    fn ghost(&self) -> Option<&Arc<Playback>> {
        None
    }

    /// The recording that a sprint's splits are held against.
    fn rival(&self) -> Option<&Arc<Playback>> {
        self.ghost()
    }

    fn is_worth_saving(&self) -> bool {
        true
    }

    /// Takes note of how the game ended, and answers whether that calls for a celebration.
    fn conclude(&mut self, outcome: Outcome) -> bool {
        outcome == Outcome::Won(0)
    }

    /// Whether earlier games count toward something that is not decided yet.
    fn is_midway(&self) -> bool {
        false
    }

    /// Gets ready to be dealt again.
    fn renew(&mut self, _now: Moment) {}

    /// Adds what is needed to tell this kind of game again after a reload.
    fn describe(&self, _saved: &mut SavedGame) {}
}

/// The choices from which a game is dealt.
pub struct Dealer<'a> {
    pub(crate) setup: Setup,
    pub(crate) menu: &'a Menu,
    pub(crate) host: &'a dyn Host,
}

impl Dealer<'_> {
    pub(crate) fn rules(&self, players: u8) -> Rules {
        self.setup.rules(players, self.menu.stage)
    }

    /// A game for one person, which may set a record unless its seed was chosen.
    pub(super) fn solo(&self, rules: Rules) -> Deal {
        match self.menu.launch.seed {
            Some(seed) => Deal::unranked(rules, seed),
            None => Deal {
                is_ranked: true,
                ..Deal::unranked(
                    rules,
                    opening::with_food_ahead(rules, self.host.random_seed()),
                )
            },
        }
    }

    pub(super) fn seed(&self) -> u64 {
        let chosen = self.menu.launch.seed;
        chosen.unwrap_or_else(|| self.host.random_seed())
    }
}

pub struct Deal {
    /// With no step in it yet.
    pub recording: Replay,
    /// Whether it may set a record.
    pub is_ranked: bool,
    /// The length to which it is played, undrawn, before it shows.
    pub head_start: Option<usize>,
}

impl Deal {
    pub(crate) fn unranked(rules: Rules, seed: u64) -> Self {
        Self::unranked_recording(Replay::new(rules, seed))
    }

    pub(crate) fn of(replay: &Replay) -> Self {
        Self::unranked_recording(Replay::of(&replay.deal()).with_title(replay.title()))
    }

    pub(crate) fn unranked_recording(recording: Replay) -> Self {
        Self {
            recording,
            is_ranked: false,
            head_start: None,
        }
    }
}

/// What gives one snake its turns.
pub enum Driver {
    Person,
    Autopilot(Box<Autopilot>),
    Bot(Bot),
}
