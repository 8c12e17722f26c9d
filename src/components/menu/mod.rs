//! The first screen, and the card that a friend's link opens in its place.
//!
//! May use: `modes`, `room`, `settings`, `ui`.

mod mode_tiles;
mod offers;
mod shared_result_card;
mod start_menu;

pub use shared_result_card::SharedResultCard;
pub use start_menu::StartMenu;
