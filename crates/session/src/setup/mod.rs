//! What the player has chosen, in the menus or in the address.

mod board;
mod game;
mod key_caps;
mod keys;
mod look;
pub mod pace;
mod party;
pub mod query;
mod setting;
mod settings;

pub use board::Board;
pub use game::{Distance, Setup, relaxed_rules};
pub use key_caps::KeyCaps;
pub use keys::Keys;
pub use look::{Language, Skin, Snack, Theme, View};
pub use party::{Controller, PartySeat, Seating};
pub use query::Launch;
pub use setting::Setting;
pub use settings::Settings;
