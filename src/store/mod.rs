//! Everything that is remembered between visits. `docs/formats.md` describes the formats.

mod records;
mod saved_game;
mod slot;

#[cfg(test)]
mod fixture_tests;
#[cfg(test)]
mod tests;

use leptos::ev;
use leptos::prelude::*;

pub use records::{Entry, Finished, Records};
pub use saved_game::{SavedGame, SavedParty};

use crate::notice::{Notice, Notices};
use crate::setup::Settings;
use slot::{Failure, Slot};

const SETTINGS: Slot = Slot("snake.settings");
const RECORDS: Slot = Slot("snake.records");
const GAME: Slot = Slot("snake.game");

/// Every write first reads what is stored now, so that two tabs never undo each other's changes.
pub struct Store {
    /// The stored settings, with the address's choices on top.
    pub settings: ArcRwSignal<Settings>,
    pub records: ArcRwSignal<Records>,
    pub notices: Notices,
    /// Runs that storage would not take. They still count until the page is closed.
    unsaved: ArcStoredValue<Vec<Finished>>,
}

impl Store {
    pub fn open(notices: Notices) -> &'static Self {
        let store: &Self = Box::leak(Box::new(Self {
            settings: ArcRwSignal::default(),
            records: ArcRwSignal::default(),
            notices,
            unsaved: ArcStoredValue::default(),
        }));
        store.settings.set(store.load(SETTINGS).unwrap_or_default());
        store.records.set(store.current_records());
        window_event_listener(ev::storage, move |event| {
            if event.key().is_none_or(|key| key == RECORDS.0) {
                store.records.set(store.current_records());
            }
        });
        store
    }

    /// Makes a change both to the settings in use and to the stored ones.
    pub fn change(&self, change: &dyn Fn(&mut Settings)) {
        change(&mut self.settings.write());
        let mut stored = self.load(SETTINGS).unwrap_or_default();
        change(&mut stored);
        self.save_making_room(&|| SETTINGS.save(&stored));
    }

    pub fn add_run(&self, run: Finished) {
        self.unsaved.write_value().push(run);
        let mut records = self.current_records();
        self.records.set(records.clone());
        let mut saved = RECORDS.save(&records);
        while saved == Err(Failure::Refused) && records.shed_replays() {
            saved = RECORDS.save(&records);
        }
        if self.report(saved).is_some() {
            self.unsaved.write_value().clear();
            self.records.set(records);
        }
    }

    pub fn saved_game(&self) -> Option<SavedGame> {
        self.load(GAME)
    }

    pub fn save_game(&self, game: &SavedGame) {
        self.save_making_room(&|| GAME.save(game));
    }

    /// Forgets the saved game if it is the one dealt by `seed`, and not another tab's.
    pub fn forget_game(&self, seed: u64) {
        if self
            .saved_game()
            .is_some_and(|saved| saved.replay.seed() == seed)
        {
            GAME.clear();
        }
    }

    fn current_records(&self) -> Records {
        let mut records: Records = self.load(RECORDS).unwrap_or_default();
        self.unsaved
            .read_value()
            .iter()
            .for_each(|run| records.add(run.clone()));
        records
    }

    fn load<T: serde::de::DeserializeOwned>(&self, slot: Slot) -> Option<T> {
        self.report(slot.load()).flatten()
    }

    fn save_making_room(&self, save: &dyn Fn() -> Result<(), Failure>) {
        let mut saved = save();
        while saved == Err(Failure::Refused) && self.shed_stored_replays() {
            saved = save();
        }
        self.report(saved);
    }

    fn shed_stored_replays(&self) -> bool {
        let mut records: Records = self.load(RECORDS).unwrap_or_default();
        records.shed_replays() && RECORDS.save(&records).is_ok()
    }

    fn report<T>(&self, result: Result<T, Failure>) -> Option<T> {
        let notice = |failure| match failure {
            Failure::Refused => Notice::CannotSave,
            Failure::Unreadable => Notice::Unreadable,
            Failure::Newer => Notice::NewerData,
        };
        result
            .map_err(|failure| self.notices.say_once(notice(failure)))
            .ok()
    }
}
