//! Everything that is remembered between visits. `docs/formats.md` describes the formats.

mod dailies;
mod drafts;
mod editions;
mod entry;
mod friends;
mod games;
mod progress;
mod record_keeping;
mod records;
mod saved_game;
mod slot;
mod tickets;
mod transfer;
mod unknown;
mod versions;

#[cfg(test)]
mod fixture_tests;

use std::sync::Arc;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use drafts::Draft;
pub use editions::Standing;
pub use entry::{Entry, Finished, Ranking, RunId};
pub use friends::{DAYS_OF_FRIENDS, Friend, MOST_FRIENDS};
pub use progress::Progress;
pub use records::{Records, Table};
pub(crate) use saved_game::{SavedGame, SavedParty};
pub(crate) use tickets::Ticket;
pub use transfer::{ImportError, Imported, MAX_IMPORT_BYTES};
pub(crate) use unknown::Unknown;

use crate::host::Storage;
use crate::notice::Notice;
use crate::setup::{Board, Settings};
use drafts::Drafts;
use record_keeping::Seen;
use slot::{DRAFTS, Failure, GAME, RECORDS, SETTINGS, Slot};
use unknown::Stored;

/// Every write first reads what is stored now, so that two tabs never undo each other's changes.
pub(crate) struct Store {
    storage: Box<dyn Storage>,
    settings: Arc<Settings>,
    records: Arc<Records>,
    /// How storage stood when `records` were last read or written, or why that is unknown.
    seen: Result<Seen, Failure>,
    /// Whether another tab has written since.
    is_behind: bool,
    pub has_waiting_records: bool,
    /// The stored drafts and their text, since every edit asks for them.
    seen_drafts: Option<(String, Drafts)>,
    unsaved: Unsaved,
    complaints: Vec<Notice>,
    /// Whether old replays may make room: not for an import, nor when nobody is there to be told.
    pub may_shed: bool,
    /// The board that a newcomer was given, until anything is stored.
    newcomers_board: Option<Board>,
}

/// What storage would not take. It lasts until the page is closed, and goes into an export.
#[derive(Clone, Default)]
struct Unsaved {
    runs: Vec<Finished>,
    friends: Vec<Friend>,
    games: Vec<SavedGame>,
    drafts: Vec<Draft>,
}

impl Store {
    pub fn open(storage: Box<dyn Storage>) -> Self {
        let mut store = Self {
            storage,
            settings: Arc::default(),
            records: Arc::default(),
            seen: Ok(Seen::default()),
            is_behind: false,
            has_waiting_records: false,
            seen_drafts: None,
            unsaved: Unsaved::default(),
            complaints: Vec::new(),
            may_shed: true,
            newcomers_board: None,
        };
        store.recover_settings();
        store.settings = Arc::new(store.stored_settings().read());
        store.read_records();
        store.recover_records();
        store.recover_drafts();
        store
    }

    /// Gives somebody with nothing stored a better start than the defaults, which everybody else keeps.
    pub fn welcome_newcomer(&mut self, board: Board) {
        if [SETTINGS, RECORDS, GAME]
            .iter()
            .all(|slot| self.lacks(*slot))
        {
            self.settings_for_now().welcome_newcomer(board);
            self.newcomers_board = Some(board);
        }
    }

    pub fn settings(&self) -> &Arc<Settings> {
        &self.settings
    }

    /// The settings in use, for a change that is not to be stored.
    pub fn settings_for_now(&mut self) -> &mut Settings {
        Arc::make_mut(&mut self.settings)
    }

    pub fn change_settings(&mut self, change: &dyn Fn(&mut Settings)) {
        self.settle_newcomer();
        change(self.settings_for_now());
        let mut stored = self.stored_settings();
        stored.change(change);
        self.save_making_room(SETTINGS, &stored);
    }

    /// What has gone wrong since the last call.
    pub fn take_complaints(&mut self) -> Vec<Notice> {
        std::mem::take(&mut self.complaints)
    }

    /// Choices made since the backup win over those in it.
    fn recover_settings(&mut self) {
        for (key, mut backup) in SETTINGS.readable_backups::<Stored<Settings>>(&*self.storage) {
            backup.overlay(&self.stored_settings());
            if SETTINGS.save(&*self.storage, &backup).is_ok() {
                self.storage.remove(&key);
            }
        }
    }

    fn recover_drafts(&mut self) {
        for (key, backup) in DRAFTS.readable_backups(&*self.storage) {
            if self.merge_drafts(backup).is_some() {
                self.storage.remove(&key);
            }
        }
    }

    /// Once anything is stored they are a newcomer no more, so their start is stored first.
    fn settle_newcomer(&mut self) {
        if let Some(board) = self.newcomers_board.take().filter(|_| self.lacks(SETTINGS)) {
            let mut settings = Settings::default();
            settings.welcome_newcomer(board);
            self.save_making_room(SETTINGS, &Stored::of(&settings));
        }
    }

    fn lacks(&self, slot: Slot) -> bool {
        !matches!(self.storage.get(slot.key), Ok(Some(_)))
    }

    fn stored_settings(&mut self) -> Stored<Settings> {
        self.load(SETTINGS).unwrap_or_default()
    }

    fn load<T: DeserializeOwned>(&mut self, slot: Slot) -> Option<T> {
        let loaded = slot.load(&*self.storage);
        self.report(loaded).flatten()
    }

    /// Answers whether it is saved.
    fn save_making_room<T: Serialize + DeserializeOwned>(&mut self, slot: Slot, data: &T) -> bool {
        let mut saved = slot.save(&*self.storage, data);
        if saved == Err(Failure::Refused) && self.may_shed {
            saved = self.shed_until(|storage| slot.save(storage, data));
        }
        self.report(saved).is_some()
    }

    fn report<T>(&mut self, result: Result<T, Failure>) -> Option<T> {
        let complaint = |failure| match failure {
            Failure::Refused => Notice::CannotSave,
            Failure::Unreadable => Notice::Unreadable,
            Failure::Newer => Notice::NewerData,
        };
        result
            .map_err(|it| self.complaints.push(complaint(it)))
            .ok()
    }
}
