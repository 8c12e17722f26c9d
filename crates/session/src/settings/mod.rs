//! What the player has chosen, in the menus or in the address.
//!
//! May use: `input`.

mod board;
mod change;
mod choice;
mod game_setup;
mod key_job;
mod look;
pub mod pace;
mod player;
mod seating;
mod steering;
mod values;

pub use board::BoardChoice;
pub use change::SettingChange;
pub(crate) use choice::as_text;
pub(crate) use choice::choices;
pub use choice::{AsText, Choice};
pub use game_setup::{GameSetup, SprintLength, is_sprint, relaxed_rules};
pub use key_job::KeyJob;
pub use look::{BoardView, FoodSkin, Skin, Theme};
pub use player::{PartyPlayer, PlayerName};
pub use seating::{PartySeat, SeatController, Seating};
pub use snake_languages::Language;
pub use steering::{ScanPace, SteeringStyle};
pub use values::Settings;
pub(crate) use values::shortened_name;
