//! The map of the thirty challenges, and what is said during and after one.

mod map;
mod result;
mod stars;
mod task;

pub use map::ChallengeMap;
pub use result::ChallengeResult;
pub use task::Task;
