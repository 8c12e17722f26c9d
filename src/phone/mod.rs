//! A phone as the gamepad: the screen's [`Room`], the phone's [`Remote`], and the link both use.
//! `docs/protocol.md` describes what they say.

mod link;
mod messages;
mod remote;
mod room;
mod room_feedback;

pub use remote::{Remote, Standing};
pub use room::{Relay, Room};
