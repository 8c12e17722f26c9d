//! The session, as signals.

mod keeping;
mod mirror;
mod play;
mod scene;

pub use play::Play;
pub use scene::Scene;
