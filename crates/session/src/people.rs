//! Who is there, as the page lists them.

use snake_online::Status;
use snake_protocol::RoomCode;

use crate::intent::Intent;
use crate::source::Source;

/// What somebody is called, in no language yet. Numbers are from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Name {
    Given(String),
    Player(usize),
    Bot(usize),
    Device(Source),
}

/// Who steers one snake of a party.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: Name,
    /// `None` in a replay, which is one round and knows nothing of its match.
    pub wins: Option<u8>,
    pub is_you: bool,
}

/// What others join by a code: this screen's phones, or a room online.
#[derive(Clone, Debug, PartialEq)]
pub struct Meeting {
    pub status: Status,
    pub code: RoomCode,
    /// Where others can load the page, as far as the server knows, likeliest first.
    pub addresses: Vec<String>,
    pub members: Vec<Member>,
    pub is_locked: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Member {
    pub name: Name,
    pub snake: Option<usize>,
    pub is_you: bool,
    pub is_host: bool,
    pub is_watching: bool,
    pub is_away: bool,
    /// What turns them out, if this page may.
    pub removal: Option<Intent>,
}
