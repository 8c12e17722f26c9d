//! What is said about challenges, their editor and sprints.

pub mod chinese;
pub mod english;
mod names;
mod table;

pub use table::ChallengeText;
