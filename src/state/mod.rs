//! The session, as signals.

mod demo;
mod keeping;
mod mirror;
mod play;
mod scene;

pub use demo::use_demo;
pub use play::Play;
pub use scene::{Light, Scene};
