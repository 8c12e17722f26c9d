//! Dealing a game and getting it moving.

use std::sync::Arc;

use snake_core::{Playback, Replay};

use super::Session;
use crate::campaign;
use crate::kind::{self, Attempt, Deal, Dealer, Mode, Party, Race, Solo, Watch};
use crate::menu::Menu;
use crate::notice::Notice;
use crate::opening;
use crate::phase::{Phase, State};
use crate::run::Run;
use crate::setup::Setup;
use crate::store::RunId;

pub(super) const COUNT_FROM: u8 = 3;

/// A game to look at behind the menu.
pub(super) fn preview(setup: Setup, menu: &Menu) -> Run {
    let rules = setup.rules(1, menu.stage);
    let seed = menu
        .launch
        .seed
        .unwrap_or_else(|| opening::with_food_ahead(rules, 0));
    let deal = match &menu.invitation {
        Some(run) => Deal::of(run.replay()),
        None => Deal::unranked(rules, seed),
    };
    Run::new(RunId::default(), Mode::Solo(Solo), deal)
}

impl Session {
    /// What the menu's Start button does. A party with somebody missing opens the lobby instead.
    pub(super) fn start_chosen(&mut self) -> Option<State> {
        if let Some(invitation) = &self.menu.invitation {
            return self.start_race(&invitation.replay().encode());
        }
        let mode = if self.menu.is_gathering() {
            let Some(lineup) = self.menu.seating.lineup(self.devices.connected()) else {
                self.menu.open_lobby(self.devices.connected());
                return None;
            };
            Mode::Party(Party::new(lineup, &self.dealer()))
        } else if self.menu.launch.autopilot {
            Mode::Watch(Watch)
        } else {
            Mode::alone(&self.dealer().rules(1))
        };
        Some(self.start(mode))
    }

    pub(super) fn start_replay(&mut self, code: &str) -> Option<State> {
        let is_this_game = self.summary().is_some_and(|it| it.entry.replay == code);
        let replay = self.decode(code)?;
        let lineup = if is_this_game {
            self.run.mode.lineup()
        } else {
            &[]
        };
        let attempt = self
            .run
            .mode
            .attempt()
            .filter(|it| Some(&it.challenge) == replay.challenge());
        let opened_from = attempt.cloned();
        let mut replay = kind::Replay::new(replay, lineup);
        replay.opened_from = opened_from;
        Some(self.start(Mode::Replay(replay)))
    }

    pub(super) fn exit(&mut self) -> State {
        if let Mode::Replay(replay) = &mut self.run.mode
            && let Some(attempt) = replay.opened_from.take()
        {
            return self.start(Mode::Attempt(attempt));
        }
        self.leave();
        State::Menu
    }

    /// A party has no one ghost to race, and so is only shown.
    pub(super) fn start_race(&mut self, code: &str) -> Option<State> {
        let replay = self.decode(code)?;
        Some(self.start(if replay.rules().is_party() {
            Mode::Replay(kind::Replay::new(replay, &[]))
        } else if let Some(attempt) = Attempt::of(&replay, Some(&replay)) {
            Mode::Attempt(attempt)
        } else {
            Mode::Race(Race::against(replay))
        }))
    }

    pub(super) fn start_challenge(&mut self, number: u8) -> Option<State> {
        Some(self.start(Mode::Attempt(Attempt::at(campaign::numbered(number)?))))
    }

    pub(super) fn go_on(&mut self) -> State {
        let won = self
            .run
            .mode
            .attempt()
            .filter(|_| self.phase() == Phase::Won);
        match won.map(Attempt::next_stop) {
            Some(Some(stop)) => self.start(Mode::Attempt(Attempt::at(stop))),
            Some(None) if self.editor.is_some() => State::Menu,
            _ => self.restart(),
        }
    }

    pub(super) fn invite(&mut self, code: &str) -> Option<State> {
        let replay = self.decode(code)?;
        self.leave();
        (self.menu.invitation, self.editor) = (Some(Arc::new(Playback::new(replay))), None);
        Some(State::Menu)
    }

    fn decode(&mut self, code: &str) -> Option<Replay> {
        self.notices
            .retract(|it| matches!(it, Notice::BadReplay(_) | Notice::ReplayLacks(_)));
        let notice =
            |error| Replay::lacking(code).map_or(Notice::BadReplay(error), Notice::ReplayLacks);
        Replay::decode(code)
            .inspect_err(|&error| self.notices.say(notice(error)))
            .ok()
    }

    pub(super) fn start(&mut self, mode: Mode) -> State {
        self.leave();
        (self.speed, self.menu.invitation) = (1, None);
        self.deal(self.new_id(), mode);
        self.set_off()
    }

    pub(super) fn restart(&mut self) -> State {
        self.leave();
        self.deal_again();
        self.set_off()
    }

    pub(super) fn deal_again(&mut self) {
        let mut mode = self.run.mode.clone();
        // The rounds of a match are saved as one game.
        let is_midway = mode.kind().is_midway();
        let id = if is_midway {
            self.run.id
        } else {
            self.new_id()
        };
        mode.kind_mut().renew(self.host.moment());
        self.deal(id, mode);
    }

    fn deal(&mut self, id: RunId, mode: Mode) {
        let deal = mode.kind().deal(&self.dealer());
        self.load(Run::new(id, mode, deal));
        self.menu.in_lobby = false;
        if !self.run.is_watched() {
            self.count_saved_game();
        }
    }

    /// Gets a standing game moving, with a countdown if a person has to be ready for it.
    pub(super) fn set_off(&mut self) -> State {
        if let Mode::Party(party) = &mut self.run.mode {
            party.excused.retain(|&device| !self.devices.has(device));
            self.run.seat_drivers();
        }
        let is_unmoved = self.run.awaits_direction() && self.run.game().steps() == 0;
        if !self.missing().is_empty() {
            State::Paused
        } else if is_unmoved || self.run.playing_ahead().is_some() {
            State::Ready
        } else if self.run.is_watched() {
            self.tick()
        } else {
            State::Countdown(COUNT_FROM)
        }
    }

    pub(super) fn seat_bots(&mut self) -> State {
        let missing = self.missing();
        if let Mode::Party(party) = &mut self.run.mode {
            party.excused.extend(missing);
        }
        self.set_off()
    }

    fn dealer(&self) -> Dealer<'_> {
        Dealer {
            setup: self.store.settings().setup,
            menu: &self.menu,
            host: &*self.host,
        }
    }

    pub(super) fn new_id(&self) -> RunId {
        RunId::from(self.host.random_id())
    }
}
