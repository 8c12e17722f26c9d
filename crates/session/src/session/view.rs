//! What can be read of a session.

use std::sync::Arc;

use snake_core::{Cell, Playback};

use super::Session;
use super::keeping::Offer;
use crate::alarm::Stride;
use crate::editor::Editor;
use crate::notice::Notice;
use crate::phase::{Phase, State, Summary};
use crate::run::Run;
use crate::setup::{Controller, Launch, Seating, Settings, View};
use crate::source::Source;
use crate::store::{Draft, Entry, Records};

impl Session {
    pub fn phase(&self) -> Phase {
        self.state.phase()
    }

    /// The game on the board.
    pub fn run(&self) -> &Run {
        &self.run
    }

    pub fn countdown(&self) -> Option<u8> {
        match self.state {
            State::Countdown(count) => Some(count),
            _ => None,
        }
    }

    pub fn summary(&self) -> Option<&Summary> {
        match &self.state {
            State::Finished(summary) => Some(summary),
            _ => None,
        }
    }

    /// `None` when the board jumped to where it is.
    pub fn stride(&self) -> Option<Stride> {
        self.stride
    }

    /// The stored settings, with the address's choices on top.
    pub fn settings(&self) -> &Arc<Settings> {
        self.store.settings()
    }

    pub fn records(&self) -> &Arc<Records> {
        self.store.records()
    }

    /// Whether a game under way starts afresh at one press: a sprint or a challenge.
    pub fn can_reset(&self) -> bool {
        self.run.game().rules().goal().is_some() && !self.run.is_watched()
    }

    pub fn invitation(&self) -> Option<&Arc<Playback>> {
        self.menu.invitation.as_ref()
    }

    pub fn editor(&self) -> Option<&Arc<Editor>> {
        self.editor.as_ref()
    }

    /// The latest first, while the editor is open.
    pub fn drafts(&self) -> &Arc<Vec<Draft>> {
        &self.drafts
    }

    /// The time to beat in this sprint.
    pub fn best_ms(&self) -> Option<u32> {
        self.best_run()
            .filter(|_| self.run.is_sprint())
            .map(|best| best.duration_ms)
    }

    /// The score to beat in this game.
    pub fn best(&self) -> u32 {
        self.best_run().map_or(0, |best| best.score)
    }

    fn best_run(&self) -> Option<&Entry> {
        let ranking = self.run.mode.kind().ranking(self.run.game());
        self.records().best(ranking)
    }

    pub fn offer(&self) -> Option<Offer> {
        self.offer.filter(|_| self.state == State::Menu)
    }

    pub fn notices(&self) -> &[Notice] {
        self.notices.showing()
    }

    pub fn launch(&self) -> Launch {
        self.menu.launch
    }

    pub fn view(&self) -> View {
        if self.is_cube() {
            self.menu.cube_view
        } else {
            self.settings().view
        }
    }

    pub fn speed(&self) -> u16 {
        self.speed
    }

    pub fn shows_path(&self) -> bool {
        self.shows_path
    }

    /// The autopilot's path, if it is to be shown.
    pub fn path(&self) -> Vec<Cell> {
        if self.shows_path {
            self.run.path()
        } else {
            Vec::new()
        }
    }

    /// The phones and gamepads that are connected.
    pub fn devices(&self) -> &[Source] {
        self.devices.connected()
    }

    pub fn in_lobby(&self) -> bool {
        self.menu.in_lobby
    }

    /// As chosen: an open seat goes to whichever device is free when the match begins.
    pub fn seating(&self) -> Seating {
        self.menu.seating
    }

    /// The snake that `source` steers or, while a party gathers, will get.
    pub fn snake_of(&self, source: Source) -> Option<usize> {
        if self.state == State::Menu && self.menu.is_gathering() {
            let seating = self.menu.seating.resolved(self.devices());
            seating.player_of(Controller::Device(source))
        } else {
            self.devices.snake_of(source, &self.run.mode)
        }
    }

    /// The devices that are away, and without which a party's round does not go on.
    pub fn missing(&self) -> Vec<Source> {
        let Some(party) = self.run.mode.party() else {
            return Vec::new();
        };
        let is_needed = |&player: &usize| self.run.is_finished() || self.run.is_alive(player);
        (0..party.lineup.len())
            .filter(is_needed)
            .filter_map(|player| party.device_of(player))
            .filter(|&device| !self.devices.has(device))
            .collect()
    }
}
