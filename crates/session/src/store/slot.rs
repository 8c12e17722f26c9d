//! The keys in storage. Each holds one versioned value: `{"version": 1, "data": …}`.

use std::marker::PhantomData;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Drafts, OtherGames, Records, SavedGame, StoredSettings, migrate};
use crate::platform::{Storage, StorageRefused, from_value};

// Any change to a format raises its version, so that a tab of an earlier release leaves it alone.
pub const SETTINGS: StorageSlot<StoredSettings> =
    StorageSlot::new("snake.settings", 3, migrate::nothing);
pub const RECORDS: StorageSlot<Records> = StorageSlot::new("snake.records", 3, migrate::records);
pub const DRAFTS: StorageSlot<Drafts> = StorageSlot::new("snake.drafts", 2, migrate::nothing);
pub const GAME: StorageSlot<SavedGame> = StorageSlot::new("snake.game", 3, migrate::game);
pub const OTHER_GAMES: StorageSlot<OtherGames> =
    StorageSlot::new("snake.games", 2, migrate::other_games);

/// Why a value was not loaded or saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// Storage is blocked or full.
    Refused,
    Unreadable,
    /// A later release wrote the value, so it is left alone.
    Newer,
}

impl From<StorageRefused> for StorageError {
    fn from(_: StorageRefused) -> Self {
        Self::Refused
    }
}

#[derive(Serialize)]
struct Versioned<Data> {
    version: u32,
    data: Data,
}

/// A key in storage that holds a `T`.
pub struct StorageSlot<T> {
    pub key: &'static str,
    version: u32,
    /// Brings data of any earlier version to this one.
    migrate: fn(&mut Value),
    holds: PhantomData<T>,
}

impl<T: Serialize + DeserializeOwned> StorageSlot<T> {
    const fn new(key: &'static str, version: u32, migrate: fn(&mut Value)) -> Self {
        Self {
            key,
            version,
            migrate,
            holds: PhantomData,
        }
    }

    /// The text that stores `data`.
    pub fn text_of(&self, data: &T) -> String {
        let version = self.version;
        serde_json::to_string(&Versioned { version, data }).unwrap_or_default()
    }

    /// Whether `text` is as this release writes it, and so needs no conversion.
    pub fn is_current(&self, text: &str) -> bool {
        text.starts_with(&format!(r#"{{"version":{},"#, self.version))
    }

    /// Reads a text of this version or an earlier one, from storage, a backup or a file.
    pub fn parse(&self, text: &str) -> Result<T, StorageError> {
        let (version, mut data) = version_and_data(text).ok_or(StorageError::Unreadable)?;
        match version {
            0 => return Err(StorageError::Unreadable),
            _ if version > self.version => return Err(StorageError::Newer),
            _ if version < self.version => (self.migrate)(&mut data),
            _ => {}
        }
        from_value(&data).ok_or(StorageError::Unreadable)
    }

    /// What is stored, if anything is. Unreadable data is moved to a backup key.
    pub fn load(&self, storage: &dyn Storage) -> Result<Option<T>, StorageError> {
        let Some(text) = storage.get(self.key)? else {
            return Ok(None);
        };
        let parsed = self.parse(&text);
        if matches!(parsed, Err(StorageError::Unreadable)) {
            move_to_backup(storage, self.key, &text)?;
        }
        parsed.map(Some)
    }

    pub fn save(&self, storage: &dyn Storage, data: &T) -> Result<(), StorageError> {
        // Loading first keeps newer data, and rubbish that could not be backed up, from being overwritten.
        match self.load(storage) {
            Ok(_) | Err(StorageError::Unreadable) => {
                Ok(storage.set(self.key, &self.text_of(data))?)
            }
            Err(error) => Err(error),
        }
    }

    /// The backups that this release can read, with their keys.
    pub fn readable_backups(&self, storage: &dyn Storage) -> Vec<(String, T)> {
        let prefix = format!("{}.backup", self.key);
        let read = |key: String| {
            let data = self.parse(&storage.get(&key).ok()??).ok()?;
            Some((key, data))
        };
        let keys = storage.keys().into_iter();
        keys.filter(|key| key.starts_with(&prefix))
            .filter_map(read)
            .collect()
    }
}

fn version_and_data(text: &str) -> Option<(u32, Value)> {
    let mut stored: Value = serde_json::from_str(text).ok()?;
    let version = stored["version"].as_u64()?.try_into().ok()?;
    let data = stored.get_mut("data").map(Value::take);
    Some((version, data.unwrap_or_default()))
}

fn move_to_backup(storage: &dyn Storage, key: &str, text: &str) -> Result<(), StorageRefused> {
    let mut backup = format!("{key}.backup");
    let mut copies = 1;
    while storage.get(&backup)?.is_some() {
        copies += 1;
        backup = format!("{key}.backup{copies}");
    }
    storage.set(&backup, text)?;
    storage.remove(key);
    Ok(())
}
