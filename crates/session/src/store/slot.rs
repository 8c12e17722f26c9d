//! One versioned value in storage: `{"version": 1, "data": …}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;
use snake_core::{Replay, ReplayError};

use super::unknown::Unknown;
use super::versions;
use crate::host::{Refused, Storage};

pub const SETTINGS: Slot = Slot {
    key: "snake.settings",
    version: versions::of_settings,
};
pub const RECORDS: Slot = Slot {
    key: "snake.records",
    version: versions::of_records,
};
pub const DRAFTS: Slot = Slot {
    key: "snake.drafts",
    version: |_| 1,
};
pub const GAME: Slot = Slot {
    key: "snake.game",
    version: versions::of_game,
};

pub const SHELF: Slot = Slot {
    key: "snake.games",
    version: |_| 1,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Storage is blocked or full.
    Refused,
    Unreadable,
    /// A later release wrote it, so it is left alone.
    Newer,
}

impl From<Refused> for Failure {
    fn from(_: Refused) -> Self {
        Self::Refused
    }
}

#[derive(Serialize, Deserialize)]
pub struct Envelope<Data = Value> {
    pub version: u32,
    #[serde(default)]
    pub data: Data,
    #[serde(flatten)]
    pub unknown: Unknown,
}

/// A key, and the version that this release writes under it.
#[derive(Clone, Copy)]
pub struct Slot {
    pub key: &'static str,
    version: fn(&Value) -> u32,
}

impl Slot {
    pub fn wrap(self, data: &impl Serialize) -> Envelope {
        let data = serde_json::to_value(data).unwrap_or_default();
        Envelope {
            version: (self.version)(&data),
            data,
            unknown: Unknown::new(),
        }
    }

    pub fn parse<T: DeserializeOwned>(self, text: &str) -> Result<T, Failure> {
        self.open(text).map(|(data, _)| data)
    }

    /// Unreadable data is moved to a backup key.
    pub fn load<T: DeserializeOwned>(self, storage: &dyn Storage) -> Result<Option<T>, Failure> {
        Ok(self.load_whole(storage)?.map(|(data, _)| data))
    }

    pub fn save<T>(self, storage: &dyn Storage, data: &T) -> Result<(), Failure>
    where
        T: Serialize + DeserializeOwned,
    {
        // Loading first keeps newer data, and rubbish that could not be backed up, from being overwritten.
        let mut envelope = self.wrap(data);
        match self.load_whole::<T>(storage) {
            Ok(Some((_, unknown))) => envelope.unknown = unknown,
            Ok(None) | Err(Failure::Unreadable) => {}
            Err(failure) => return Err(failure),
        }
        let text = serde_json::to_string(&envelope).unwrap_or_default();
        Ok(storage.set(self.key, &text)?)
    }

    /// The backups that this release can read, with their keys.
    pub fn readable_backups<T: DeserializeOwned>(self, storage: &dyn Storage) -> Vec<(String, T)> {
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

    fn open<T: DeserializeOwned>(self, text: &str) -> Result<(T, Unknown), Failure> {
        let envelope: Envelope = serde_json::from_str(text).map_err(|_| Failure::Unreadable)?;
        // A version higher than the data seems to need means that there is more to it.
        if envelope.version > (self.version)(&envelope.data) {
            return Err(Failure::Newer);
        }
        match T::deserialize(&envelope.data) {
            Ok(data) if envelope.version > 0 => Ok((data, envelope.unknown)),
            _ if holds_newer_replay(&envelope.data) => Err(Failure::Newer),
            _ => Err(Failure::Unreadable),
        }
    }

    pub fn load_whole<T>(self, storage: &dyn Storage) -> Result<Option<(T, Unknown)>, Failure>
    where
        T: DeserializeOwned,
    {
        let Some(text) = storage.get(self.key)? else {
            return Ok(None);
        };
        let opened = self.open(&text);
        if matches!(opened, Err(Failure::Unreadable)) {
            self.back_up(storage, &text)?;
        }
        opened.map(Some)
    }

    fn back_up(self, storage: &dyn Storage, text: &str) -> Result<(), Refused> {
        let mut key = format!("{}.backup", self.key);
        let mut copies = 1;
        while storage.get(&key)?.is_some() {
            copies += 1;
            key = format!("{}.backup{copies}", self.key);
        }
        storage.set(&key, text)?;
        storage.remove(self.key);
        Ok(())
    }
}

/// A saved game with a later release's twist is no rubbish.
fn holds_newer_replay(data: &Value) -> bool {
    let code = data["replay"].as_str().unwrap_or_default();
    Replay::decode(code) == Err(ReplayError::Newer)
}
