//! What the player has chosen, in the menus or in the address. None of it needs a browser.

mod board;
mod game;
mod keys;
mod look;
pub mod pace;
mod party;
pub mod query;
mod settings;

pub use board::Board;
pub use game::Setup;
pub use keys::Keys;
pub use look::{Theme, View};
pub use party::{Controller, Seat, Seating};
pub use query::Launch;
pub use settings::Settings;
