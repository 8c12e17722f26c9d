//! All that a session needs of the browser: clocks, random numbers and storage.
//!
//! May use: `settings`.

mod json;

pub(crate) use json::{from_json, from_value};

use serde::Serialize;
use serde::de::DeserializeOwned;

use snake_protocol::Secret;

use crate::settings::PlayerName;

pub(crate) const DAY_MS: u64 = 86_400_000;

/// What a session needs of the browser: clocks, random numbers, translated names and storage.
pub trait Platform {
    /// Milliseconds on a clock that never jumps.
    fn steady_ms(&self) -> f64;
    fn wall_time(&self) -> WallTime;
    fn random_seed(&self) -> u64;
    /// A random number that tells one run from every other, in any tab or browser.
    fn random_id(&self) -> u128;
    fn new_secret(&self) -> Secret {
        self.random_id().to_le_bytes().into()
    }
    /// Storage that outlasts a reload, and that no other tab sees.
    fn tab_storage(&self) -> &dyn Storage;
    /// `name` in the player's language, for a phone to show.
    fn display_name(&self, name: &PlayerName) -> String;
}

/// Text by key, which outlives the session.
pub trait Storage {
    fn get(&self, key: &str) -> Result<Option<String>, StorageRefused>;
    fn set(&self, key: &str, text: &str) -> Result<(), StorageRefused>;
    fn remove(&self, key: &str);
    fn keys(&self) -> Vec<String>;
}

/// Reading and writing of conveniences, which are silently lost where storage refuses them.
impl dyn Storage + '_ {
    pub(crate) fn read<T: DeserializeOwned>(&self, key: &str) -> Option<T> {
        from_json(&self.get(key).ok()??)
    }

    pub(crate) fn write(&self, key: &str, value: &impl Serialize) {
        _ = self.set(key, &serde_json::to_string(value).unwrap_or_default());
    }
}

/// Storage is blocked or full.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageRefused;

/// A reading of the wall clock, which may be wrong and may jump.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WallTime {
    pub unix_ms: u64,
    /// How far the player's time zone is ahead of UTC.
    pub offset_minutes: i32,
}

impl WallTime {
    /// Whole UTC days since 1970-01-01.
    pub fn day(self) -> u32 {
        (self.unix_ms / DAY_MS) as u32
    }

    /// Whole days since 1970-01-01 on the player's own calendar.
    pub fn local_day(self) -> u32 {
        let offset_ms = i64::from(self.offset_minutes) * 60_000;
        (self.unix_ms.saturating_add_signed(offset_ms) / DAY_MS) as u32
    }

    pub fn minutes_to_next_day(self) -> u32 {
        (DAY_MS - self.unix_ms % DAY_MS).div_ceil(60_000) as u32
    }
}
