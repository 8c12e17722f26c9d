//! Saving the game in progress, and getting every scored run into the records.
//!
//! A run is recorded whenever it may be seen for the last time: when it ends, when it is left, and
//! when another game is about to take its place in storage. The records know a run by its id and
//! keep its best state, so none of these needs to know whether another, or another tab, came first.

use snake_core::Replay;

use super::Session;
use crate::kind::Origin;
use crate::phase::{State, Summary};
use crate::result_guard::ResultGuard;
use crate::run::Run;
use crate::stars::Reward;
use crate::store::SavedGame;

/// An interrupted game that the menu offers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offer {
    Game { score: u32 },
    Match,
}

impl Session {
    pub(super) fn finish(&mut self) -> State {
        let game = self.run.game();
        let (outcome, death) = (game.outcome(), game.snakes()[0].death());
        let is_won = outcome.is_some_and(|outcome| self.run.mode.kind_mut().conclude(outcome));
        let at = self.host.moment().unix_ms;
        let finished = self.run.to_record(at);
        if self.is_behind_storage {
            self.store.read_records();
        }
        let is_new_best = finished
            .as_ref()
            .is_some_and(|it| self.store.records().is_beaten_by(it));
        let stars_before = self.records().progress().total();
        self.save_or_forget();
        finished.into_iter().for_each(|it| self.store.record(it));
        if is_won
            && self
                .run
                .mode
                .attempt()
                .is_some_and(|it| it.origin == Origin::Editor)
        {
            let win = self.run.recording().clone();
            self.change_draft(|editor| editor.note_win(&win));
        }
        let is_paid = |reward: &Reward| reward.price() <= self.records().progress().total();
        let rewards = Reward::beyond(stars_before).filter(is_paid).collect();
        self.guard = ResultGuard::raised(self.host.steady_ms(), self.run.game().rules().is_party());
        State::Finished(Box::new(Summary {
            outcome,
            cause: death.map(|death| death.cause()),
            entry: self.run.entry(at),
            is_won,
            is_new_best,
            beats_ghost: self.run.beats_ghost(),
            stars: self.run.mode.attempt().map(|it| it.stars(self.run.game())),
            rewards,
        }))
    }

    /// Leaves the game on the board. The points scored in it still count.
    pub(super) fn leave(&mut self) {
        self.leave_room();
        if matches!(self.state, State::Menu | State::Finished(_))
            || self.run.is_watched()
            || self.run.mode.online().is_some()
        {
            return;
        }
        self.save_or_forget();
        let finished = self.run.to_record(self.host.moment().unix_ms);
        finished.into_iter().for_each(|it| self.store.record(it));
        // A sprint or a challenge is left on purpose, and soon made up for.
        if self.run.score() > 0 && !self.can_reset() {
            self.left = self.run.to_saved();
        }
    }

    /// A match stays saved between its rounds, and until it is decided.
    fn save_or_forget(&mut self) {
        if self.run.mode.kind().is_midway() {
            self.save();
        } else {
            self.count_saved_game();
            self.store.forget_game(self.run.id);
            if let Some(waiting) = self.waiting_match.take() {
                self.adopt(waiting);
            }
        }
    }

    pub(super) fn save(&mut self) {
        if let Some(saved) = self.run.to_saved() {
            let displaced = self.count_saved_game().filter(|it| it.party.is_some());
            self.waiting_match = displaced
                .or(self.waiting_match.take())
                .filter(|_| saved.party.is_none());
            self.store.save_game(&saved);
            (self.own_save, self.left) = (Some(saved), None);
        }
    }

    /// Records the points of the saved game, unless the game on the board has grown out of it, and
    /// returns that game.
    pub(super) fn count_saved_game(&mut self) -> Option<SavedGame> {
        let saved = self.store.saved_game()?;
        if saved.id() != self.run.id || self.own_save.as_ref() != Some(&saved) {
            self.count(saved.clone());
        }
        Some(saved)
    }

    fn count(&mut self, saved: SavedGame) {
        if saved.ranked {
            let finished = Run::restore(saved).to_record(self.host.moment().unix_ms);
            finished.into_iter().for_each(|it| self.store.record(it));
        }
    }

    /// Takes in a game from a backup or a file. If another is saved already, only its points count.
    pub(super) fn adopt(&mut self, game: SavedGame) {
        match self.store.saved_game() {
            None => self.store.save_game(&game),
            Some(saved) if saved == game => {}
            Some(_) => self.count(game),
        }
    }

    pub(super) fn recover_backups(&mut self) {
        for game in self.store.recover_backups() {
            self.adopt(game);
        }
    }

    /// Reading many records takes several steps' time, so it waits until the snake stands still.
    pub(super) fn catch_up_with_storage(&mut self) {
        if self.is_behind_storage && self.alarm.deadline().is_none() {
            self.is_behind_storage = false;
            self.store.read_records();
            self.refresh_drafts();
            self.refresh_offer();
        }
    }

    fn offered(&mut self) -> Option<SavedGame> {
        self.left.clone().or_else(|| self.store.saved_game())
    }

    pub(super) fn refresh_offer(&mut self) {
        if self.state == State::Menu {
            self.offer = self.offered().map(|saved| match saved.party {
                Some(_) => Offer::Match,
                None => Offer::Game {
                    score: Run::restore(saved).score(),
                },
            });
        }
    }

    pub(super) fn is_race_saved(&mut self, code: &str) -> bool {
        let ghost = self.offered().and_then(|saved| saved.ghost);
        ghost.is_some_and(|ghost| Replay::decode(code) == Ok(ghost))
    }

    /// Puts the offered game back on the board, paused.
    pub(super) fn continue_offered(&mut self) -> Option<State> {
        let Some(saved) = self.offered() else {
            // Another tab has finished it.
            return Some(State::Menu);
        };
        self.own_save = Some(saved.clone());
        self.load(Run::restore(saved));
        self.menu.in_lobby = false;
        if self.run.mode.follows_menu() {
            // Restart deals what the menu shows, which should be more of this game.
            let (rules, stage) = (*self.run.game().rules(), self.menu.stage);
            self.store.settings_for_now().setup.follow(&rules, stage);
        }
        if self.run.is_finished() {
            // A match was left between two rounds.
            self.store.forget_game(self.run.id);
            self.deal_again();
        }
        Some(State::Paused)
    }
}
