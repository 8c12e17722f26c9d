//! Everything that is stored, as one file to take to another browser.

use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::games::Shelf;
use super::record_keeping::Seen;
use super::records::Records;
use super::saved_game::SavedGame;
use super::slot::{DRAFTS, Failure, GAME, RECORDS, SETTINGS, SHELF, Slot};
use super::unknown::{Stored, Unknown};
use super::{Draft, Store};
use crate::notice::Notice;
use crate::setup::Settings;

pub const MAX_IMPORT_BYTES: usize = 20_000_000;

const FORMAT: &str = "snake-export";
const VERSION: u64 = 1;
const OUR_KEYS: &str = "snake.";
/// A phone's seat is a secret, and of no use elsewhere.
const SEAT_KEYS: &str = "snake.seat";

/// Why a file changed nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportError {
    TooLarge,
    NotAnExport,
    CutShort,
    /// It was saved in another encoding than UTF-8, which shows first on this line.
    Encoding(usize),
    /// It stops being JSON on this line.
    BrokenAt(usize),
    Damaged,
    Newer,
    /// Storage is blocked or full, or holds a later release's records.
    CannotSave,
}

/// What a file held that was not here yet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Imported {
    pub runs: usize,
    pub sprints: usize,
    pub stars: usize,
    pub drafts: usize,
    /// They are kept, in case a later release can open them.
    pub unreadable_drafts: usize,
    pub unfinished_games: usize,
}

impl Store {
    pub fn export(&mut self) -> String {
        let mut stored = Unknown::new();
        for (key, text) in self.snapshot() {
            stored.insert(
                key,
                serde_json::from_str(&text).unwrap_or(Value::String(text)),
            );
        }
        // Where storage is blocked or full, the file is the only way to keep these.
        let settings = || json!(SETTINGS.wrap(&*self.settings));
        stored.entry(SETTINGS.key).or_insert_with(settings);
        let is_newer = RECORDS.load::<Records>(&*self.storage) == Err(Failure::Newer);
        if !is_newer {
            stored.insert(RECORDS.key.into(), json!(RECORDS.wrap(&*self.records)));
        }
        if !self.unsaved.drafts.is_empty() {
            stored.insert(DRAFTS.key.into(), json!(DRAFTS.wrap(&self.all_drafts())));
        }
        if !self.unsaved.games.is_empty() {
            let mut shelf = self.shelf();
            shelf.games.known = self.saved_games();
            stored.remove(GAME.key);
            stored.insert(SHELF.key.into(), json!(SHELF.wrap(&shelf)));
        }
        let file = json!({ "format": FORMAT, "version": VERSION, "stored": stored });
        format!("{file:#}\n")
    }

    /// Takes in all of a file or nothing. `adopt` is given each of its unfinished games, and answers
    /// whether that is new.
    pub fn import(
        &mut self,
        text: &str,
        mut adopt: impl FnMut(&mut Self, SavedGame) -> bool,
    ) -> Result<Imported, ImportError> {
        let mut stored = unpack(text)?;
        let settings: Option<Stored<Settings>> = take(&mut stored, SETTINGS)?;
        let records: Option<Records> = take(&mut stored, RECORDS)?;
        let drafts = take(&mut stored, DRAFTS)?;
        let mut games = Vec::from_iter(take(&mut stored, GAME)?);
        let shelf: Option<Shelf> = take(&mut stored, SHELF)?;
        games.extend(shelf.into_iter().flat_map(|it| it.games.known));

        let imported = self.all_or_nothing(|store| {
            let mut news = store.merge_records(records.unwrap_or_default()).ok()?;
            if let Some(theirs) = settings {
                store.take_settings(&theirs);
            }
            if let Some(theirs) = drafts {
                let new = store.merge_drafts(theirs)?;
                news.drafts = new.iter().filter_map(Draft::sheet).count();
                news.unreadable_drafts = new.len() - news.drafts;
            }
            for game in games {
                news.unfinished_games += usize::from(adopt(store, game));
            }
            for (key, value) in stored {
                if travels(&key) && store.storage.get(&key) == Ok(None) {
                    let text = value
                        .as_str()
                        .map_or_else(|| value.to_string(), String::from);
                    store.storage.set(&key, &text).ok()?;
                }
            }
            Some(news)
        });
        imported.ok_or(ImportError::CannotSave)
    }

    /// What the address has chosen stays in use, unless the file has something to say about it.
    fn take_settings(&mut self, theirs: &Stored<Settings>) {
        // Somebody who brings settings is no newcomer after all.
        if self.newcomers_board.take().is_some() {
            let in_use = self.settings_for_now();
            (in_use.setup, in_use.home_board) = Default::default();
        }
        let (mut ours, mut in_use) = (self.stored_settings(), Stored::of(&*self.settings));
        in_use.follow(&ours.read(), &theirs.read());
        in_use.overlay(theirs);
        ours.change(&|it| *it = theirs.read());
        ours.overlay(theirs);
        self.save_making_room(SETTINGS, &ours);
        self.settings = Arc::new(in_use.read());
    }

    /// Puts everything back as it was if `change` fails, or if any of it cannot be saved.
    fn all_or_nothing<T>(&mut self, change: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let before = self.snapshot();
        let held = (
            self.settings.clone(),
            self.unsaved.clone(),
            self.newcomers_board,
        );
        let earlier_complaints = self.take_complaints();
        self.may_shed = false;
        let outcome = change(self);
        self.may_shed = true;
        let is_whole = self.complaints.iter().all(|it| *it == Notice::Unreadable);
        let outcome = outcome.filter(|_| is_whole);
        if outcome.is_none() {
            // All that has changed goes first, so that what was there has its room again.
            let after = self.snapshot();
            let changed = after.iter().filter(|it| !before.contains(it));
            changed.for_each(|(key, _)| self.storage.remove(key));
            for (key, text) in before.iter().filter(|it| !after.contains(it)) {
                _ = self.storage.set(key, text);
            }
            (self.settings, self.unsaved, self.newcomers_board) = held;
            self.seen = Ok(Seen::default());
            self.read_records();
            self.complaints.clear();
        }
        self.complaints.extend(earlier_complaints);
        outcome
    }

    /// Each key that travels, with its text.
    fn snapshot(&self) -> Vec<(String, String)> {
        let keys = self.storage.keys().into_iter().filter(|key| travels(key));
        let with_text = |key: String| Some((key.clone(), self.storage.get(&key).ok()??));
        keys.filter_map(with_text).collect()
    }
}

fn travels(key: &str) -> bool {
    key.starts_with(OUR_KEYS) && !key.starts_with(SEAT_KEYS)
}

/// The file's values, by their keys in storage.
fn unpack(text: &str) -> Result<Unknown, ImportError> {
    if text.len() > MAX_IMPORT_BYTES {
        return Err(ImportError::TooLarge);
    }
    let mut file: Value =
        serde_json::from_str(text.trim_start_matches('\u{feff}')).map_err(|error| {
            match (error.is_eof(), text.contains(FORMAT)) {
                (true, _) => ImportError::CutShort,
                (false, true) => ImportError::BrokenAt(error.line()),
                (false, false) => ImportError::NotAnExport,
            }
        })?;
    if file["format"] != FORMAT {
        return Err(ImportError::NotAnExport);
    }
    match (file["version"].as_u64(), file["stored"].take()) {
        (Some(version), _) if version > VERSION => Err(ImportError::Newer),
        (Some(VERSION), Value::Object(stored)) => Ok(stored),
        _ => Err(ImportError::Damaged),
    }
}

fn take<T: DeserializeOwned>(stored: &mut Unknown, slot: Slot) -> Result<Option<T>, ImportError> {
    let parsed = stored
        .remove(slot.key)
        .map(|it| slot.parse(&it.to_string()));
    parsed.transpose().map_err(|failure| match failure {
        Failure::Newer => ImportError::Newer,
        _ => ImportError::Damaged,
    })
}
