//! The bars, prompts and messages around the board.

mod announcer;
mod goal_figures;
mod hints;
mod key_legend;
mod level_meter;
mod notice_list;
mod prompts;
mod stocks;
mod toolbar;

mod watch_bar;

pub use announcer::Announcer;
pub use goal_figures::{GoalFigures, StepsLeft};
pub use hints::Hints;
pub use key_legend::KeyLegend;
pub use level_meter::LevelMeter;
pub use notice_list::NoticeList;
pub use prompts::Prompts;
pub use stocks::Stocks;
pub use toolbar::{FullscreenButton, Toolbar};
pub use watch_bar::WatchBar;
