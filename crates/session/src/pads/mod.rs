//! A phone as the gamepad: the screen's end, and the phone's [`Remote`]. Neither holds a socket or a
//! timer. `docs/protocol.md` describes what they say.

pub(crate) mod messages;
mod pulses;
mod remote;
mod screen;

pub use remote::{Remote, RemoteIntent, RemoteReply};
pub(crate) use screen::Pads;
