//! What is said of a finished game, and what can be done with it.

mod daily;
mod figures;
mod medals;
mod replay_buttons;
mod share;
mod share_button;
mod signature;
mod verdict;

pub use daily::TodaysDaily;
pub use figures::Figures;
pub use medals::Medals;
pub use replay_buttons::ReplayButtons;
pub use share::Share;
pub use share_button::ShareButton;
pub use signature::{NameField, use_signed_link};
pub use verdict::use_verdict;
