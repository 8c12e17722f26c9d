//! The map of the thirty challenges, and what is said before and after one.

mod briefing;
mod map;
mod result;
mod stars;

pub use briefing::ChallengeBriefing;
pub use map::ChallengeMap;
pub use result::ChallengeResult;
