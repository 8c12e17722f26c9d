//! One versioned value in local storage: `{"version": 1, "data": …}`.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::platform::json;
use crate::platform::storage::{Area, Refused};

const VERSION: u32 = 1;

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
struct Envelope<T> {
    version: u32,
    data: T,
}

#[derive(Deserialize)]
struct Header {
    version: u32,
}

fn check_version(text: &str) -> Result<(), Failure> {
    match json::read(text) {
        Some(Header { version: VERSION }) => Ok(()),
        Some(Header { version }) if version > VERSION => Err(Failure::Newer),
        _ => Err(Failure::Unreadable),
    }
}

pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Failure> {
    check_version(text)?;
    json::read(text)
        .map(|Envelope { data, .. }| data)
        .ok_or(Failure::Unreadable)
}

pub fn print<T: Serialize>(data: &T) -> String {
    json::write(&Envelope {
        version: VERSION,
        data,
    })
}

/// A key in local storage.
#[derive(Clone, Copy)]
pub struct Slot(pub &'static str);

impl Slot {
    /// Unreadable data is moved to a backup key.
    pub fn load<T: DeserializeOwned>(self) -> Result<Option<T>, Failure> {
        let Some(text) = Area::Local.get(self.0)? else {
            return Ok(None);
        };
        let parsed = parse(&text);
        if matches!(parsed, Err(Failure::Unreadable)) {
            self.back_up(&text)?;
        }
        parsed.map(Some)
    }

    pub fn save<T: Serialize + DeserializeOwned>(self, data: &T) -> Result<(), Failure> {
        // Loading first keeps newer data, and rubbish that could not be backed up, from being overwritten.
        match self.load::<T>() {
            Ok(_) | Err(Failure::Unreadable) => Ok(Area::Local.set(self.0, &print(data))?),
            Err(failure) => Err(failure),
        }
    }

    pub fn clear(self) {
        Area::Local.remove(self.0);
    }

    fn back_up(self, text: &str) -> Result<(), Refused> {
        let mut key = format!("{}.backup", self.0);
        let mut copies = 1;
        while Area::Local.get(&key)?.is_some() {
            copies += 1;
            key = format!("{}.backup{copies}", self.0);
        }
        Area::Local.set(&key, text)?;
        self.clear();
        Ok(())
    }
}
