//! What a page and a table say to each other.

use serde::{Deserialize, Serialize};
use snake_protocol::Secret;

use crate::roster::{Id, Profile, Roster};

/// Both ends must play alike, so a change to the rules raises it. A new message or optional field does not.
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToServer {
    Hello(Box<Hello>),
    /// With the time on the page's clock.
    Ping(f64),
    /// For the sender's own snake, after this many steps.
    Turn {
        round: u32,
        step: u32,
        way: u8,
    },
    Profile(Profile),
    Away(bool),
    /// They look at the room's panel. A bot steers as if they were away, but a host stays one.
    Aside,
    Ready(bool),
    Leave,

    // From the host alone
    /// The key of a solo game's rules.
    Rules(String),
    /// One more, or one fewer.
    Bot(bool),
    Lock(bool),
    Remove(Id),
    Start,
    Lobby,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub secret: Secret,
    /// As in a ping.
    pub sent: f64,
    pub profile: Profile,
    /// The room to open if there is none: a new one, or the one that a restart has lost.
    pub memory: Option<Roster>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum ToClient {
    /// With where others can load the page, likeliest first.
    Welcome(Vec<String>),
    /// The ping's time, and the table's when it arrived.
    Pong(f64, f64),
    Roster(Box<Roster>),
    Deal(Box<Deal>),
    /// It will be taken as it says.
    Turn(Turn),
    /// The oldest turn of this round that has had no answer will not be taken.
    Dropped {
        round: u32,
        reason: DropReason,
    },
    /// The table has now taken this many steps.
    Step(u32),
}

impl ToClient {
    /// Whether it is one of those that come many times a second.
    pub fn is_of_round(&self) -> bool {
        matches!(self, Self::Turn(_) | Self::Step(_))
    }
}

/// A round, from its start up to now.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Deal {
    pub roster: Roster,
    /// Whether each snake was dealt to a person.
    pub people: Vec<bool>,
    /// When the first step is taken, on the table's clock.
    pub starts_at: f64,
    pub replay: String,
    /// Those that wait for their step.
    pub turns: Vec<Turn>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub snake: usize,
    /// The steps that are taken before it is queued.
    pub step: u32,
    /// Clockwise from up.
    pub way: u8,
    /// Whether a bot made it, which makes it no answer to the player's own.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub by_bot: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum DropReason {
    /// The sender steers no snake in that round.
    NotYours,
    TooLate,
    TooEarly,
    TooMany,
    NoSuchWay,
}
