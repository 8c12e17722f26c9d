use snake_core::{Bot, Game, Outcome, Rules, Scoreboard};

use super::terms::{Deal, Dealer, Driver, Kind};
use crate::host::Moment;
use crate::setup::Controller;
use crate::source::Source;
use crate::store::{SavedGame, SavedParty};

/// A match of several rounds between two to four snakes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Party {
    /// By player.
    pub lineup: Vec<Controller>,
    pub scoreboard: Scoreboard,
    /// A match keeps its rules, whatever is chosen meanwhile.
    rules: Rules,
    /// Devices that are away, and whose snakes a bot steers until they are back.
    pub(crate) excused: Vec<Source>,
}

impl Party {
    pub(crate) fn new(lineup: Vec<Controller>, dealer: &Dealer) -> Self {
        Self {
            rules: dealer.rules(lineup.len() as u8),
            lineup,
            scoreboard: Scoreboard::default(),
            excused: Vec::new(),
        }
    }

    pub(super) fn of(saved: &SavedGame) -> Option<Self> {
        let party = saved.party.as_ref()?;
        Some(Self {
            lineup: party.lineup.clone(),
            scoreboard: Scoreboard::from_wins(party.wins),
            rules: *saved.replay.rules(),
            excused: Vec::new(),
        })
    }

    /// The device that steers a snake, unless a bot does.
    pub(crate) fn device_of(&self, player: usize) -> Option<Source> {
        match self.lineup.get(player)? {
            Controller::Device(device) if !self.excused.contains(device) => Some(*device),
            _ => None,
        }
    }

    fn seat_where(&self, fits: impl Fn(Source) -> bool) -> Option<usize> {
        (0..self.lineup.len()).find(|&player| self.device_of(player).is_some_and(&fits))
    }
}

impl Kind for Party {
    fn deal(&self, dealer: &Dealer) -> Deal {
        Deal::unranked(self.rules, dealer.seed())
    }

    fn driver(&self, _: &Game, player: usize) -> Driver {
        match self.device_of(player) {
            Some(_) => Driver::Person,
            None => Driver::Bot(Bot::new()),
        }
    }

    /// Keys and touch with no seat of their own help the first seat at the keyboard.
    fn snake_of(&self, source: Source) -> Option<usize> {
        self.seat_where(|device| device == source)
            .or_else(|| self.seat_where(|device| device.is_local() && source.is_local()))
    }

    fn conclude(&mut self, outcome: Outcome) -> bool {
        self.scoreboard.count(outcome);
        self.scoreboard.champion().is_some()
    }

    fn is_midway(&self) -> bool {
        self.scoreboard != Scoreboard::default() && self.scoreboard.champion().is_none()
    }

    fn renew(&mut self, _: Moment) {
        if self.scoreboard.champion().is_some() {
            self.scoreboard = Scoreboard::default();
        }
    }

    fn describe(&self, saved: &mut SavedGame) {
        saved.party = Some(SavedParty {
            lineup: self.lineup.clone(),
            wins: self.scoreboard.wins(),
        });
    }
}
