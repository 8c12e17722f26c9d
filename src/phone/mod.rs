//! A phone as the gamepad: the screen's [`Room`], the phone's [`Remote`], and the link both use.
//! `docs/protocol.md` describes what they say.

mod feedback;
mod messages;
mod pulses;
mod remote;
mod room;
mod token;

pub use remote::{Remote, Standing};
pub use room::{Relay, Room};
