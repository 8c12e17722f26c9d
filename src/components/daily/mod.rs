//! The daily game: what it asks, how it went, and passing it on.

mod boast;
mod result;
mod table;
mod task;
mod today;

pub use result::DailyResult;
pub use task::DailyTask;
pub use today::{TodaysDaily, use_now};
