use serde::{Deserialize, Serialize};

use crate::Token;
use crate::limits::SEATS;

/// One of a room's four places, written as 0 to 3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Seat(u8);

impl Seat {
    /// Every seat, in order.
    pub const ALL: [Self; SEATS] = [Self(0), Self(1), Self(2), Self(3)];

    /// The seat's number, always below [`SEATS`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }
}

impl TryFrom<u8> for Seat {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        let seat = Self::ALL.get(usize::from(number));
        seat.copied().ok_or("seats are numbered 0 to 3")
    }
}

/// The holder of a seat. A screen keeps these as they come and hands them back when it hosts.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pad {
    /// Where it sits.
    pub seat: Seat,
    /// What it returns with.
    pub token: Token,
    /// What its player typed; may be empty.
    pub name: String,
    /// Whether it is a simple client, which has no Start button: a direction should start a game,
    /// and `restart` should work in any phase.
    pub simple: bool,
    /// Whether its socket is open. The relay ignores this in `host`.
    pub connected: bool,
}
