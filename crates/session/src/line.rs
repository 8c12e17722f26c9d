//! What a socket tells whoever uses it, and what it is told to do. The page holds the socket itself.

use serde::Serialize;
use snake_protocol::{CloseReason, RoomCode};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineEvent {
    /// Time to say hello.
    Opened,
    /// A second has passed: time to ping.
    Beat,
    /// A fifth of a second has passed.
    Pulse,
    Message(String),
    /// Without a reason, the network failed.
    Lost(Option<CloseReason>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineOrder {
    /// Dial afresh, and keep the line up until it is refused for good or hung up.
    Dial(RoomCode),
    /// What cannot go now is dropped, so that nothing is ever played late.
    Send(String),
    HangUp,
    Keep(Tempo),
}

/// The timers that a line runs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tempo {
    #[default]
    Rest,
    Beat,
    /// Pulses as well as beats.
    Pulse,
}

/// The orders that wait for one line.
#[derive(Default)]
pub(crate) struct Orders {
    waiting: Vec<LineOrder>,
    tempo: Tempo,
}

impl Orders {
    pub fn push(&mut self, order: LineOrder) {
        self.waiting.push(order);
    }

    pub fn send(&mut self, message: &impl Serialize) {
        let text = serde_json::to_string(message).unwrap_or_default();
        self.push(LineOrder::Send(text));
    }

    pub fn keep(&mut self, tempo: Tempo) {
        if std::mem::replace(&mut self.tempo, tempo) != tempo {
            self.push(LineOrder::Keep(tempo));
        }
    }

    pub fn take(&mut self) -> Vec<LineOrder> {
        std::mem::take(&mut self.waiting)
    }
}
