//! Everything that is stored, as one file to take to another browser.

use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::Store;
use super::games::Shelf;
use super::records::Records;
use super::saved_game::SavedGame;
use super::slot::{DRAFTS, Failure, GAME, RECORDS, SETTINGS, SHELF, Slot};
use super::unknown::{Stored, Unknown};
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
    /// It stops being JSON on this line.
    BrokenAt(usize),
    Damaged,
    Newer,
    /// Storage is blocked or full, or holds a later release's records.
    CannotSave,
}

impl Store {
    pub fn export(&self) -> String {
        let mut stored = Unknown::new();
        for key in self.storage.keys().into_iter().filter(|key| travels(key)) {
            if let Ok(Some(text)) = self.storage.get(&key) {
                stored.insert(
                    key,
                    serde_json::from_str(&text).unwrap_or(Value::String(text)),
                );
            }
        }
        // Where storage is blocked or full, the file is the only way to keep these.
        let settings = || json!(SETTINGS.wrap(&*self.settings));
        stored.entry(SETTINGS.key).or_insert_with(settings);
        let is_newer = RECORDS.load::<Records>(&*self.storage) == Err(Failure::Newer);
        if !is_newer {
            stored.insert(RECORDS.key.into(), json!(RECORDS.wrap(&*self.records)));
        }
        let file = json!({ "format": FORMAT, "version": VERSION, "stored": stored });
        format!("{file:#}\n")
    }

    /// Returns how many runs were new, and the file's saved games.
    pub fn import(&mut self, text: &str) -> Result<(usize, Vec<SavedGame>), ImportError> {
        let mut stored = unpack(text)?;
        let settings: Option<Stored<Settings>> = take(&mut stored, SETTINGS)?;
        let theirs: Option<Records> = take(&mut stored, RECORDS)?;
        let mut games = Vec::from_iter(take(&mut stored, GAME)?);
        let shelf: Option<Shelf> = take(&mut stored, SHELF)?;
        games.extend(shelf.into_iter().flat_map(|it| it.games.known));
        let drafts = take(&mut stored, DRAFTS)?;

        let new_runs = self
            .merge_records(theirs.unwrap_or_default())
            .map_err(|_| ImportError::CannotSave)?;
        if let Some(theirs) = settings {
            // Somebody who brings settings is no newcomer after all.
            if self.newcomers_board.take().is_some() {
                let in_use = self.settings_for_now();
                (in_use.setup, in_use.home_board) = Default::default();
            }
            let (mut ours, mut in_use) = (self.stored_settings(), Stored::of(&*self.settings));
            ours.overlay(&theirs);
            in_use.overlay(&theirs);
            self.save_making_room(SETTINGS, &ours);
            *self.settings_for_now() = in_use.read();
        }
        if let Some(drafts) = drafts {
            self.merge_drafts(drafts);
        }
        for (key, value) in stored {
            if travels(&key) && self.storage.get(&key) == Ok(None) {
                let text = value
                    .as_str()
                    .map_or_else(|| value.to_string(), String::from);
                let saved = self.storage.set(&key, &text);
                self.report(saved.map_err(Failure::from));
            }
        }
        Ok((new_runs, games))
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
