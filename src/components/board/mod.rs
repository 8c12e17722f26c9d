//! The board: absolutely positioned divs, laid out the same in both views. `style/board.css` draws
//! them flat, and `style/isometric.css` tilts the field and raises them.
//!
//! Bodies and walls stand still in [`tiles`]. Only each snake's two [`ends`] move.

mod art;
mod bursts;
mod confetti;
mod course;
mod drawing;
mod ends;
mod face;
mod foods;
mod items;
mod layout;
mod meals;
mod outfit;
mod per_game;
mod pieces;
mod pose;
mod preview;
mod slide;
mod snakes;
mod tile_picture;
mod tiles;
mod treat;
mod twists;

pub use art::snack_art;
pub use confetti::Confetti;
pub use drawing::Board;
pub use outfit::{use_glides, use_outfit};
pub use per_game::PerGame;
pub use pieces::place;
pub use preview::Preview;
pub use tile_picture::TilePicture;
pub use twists::{Look, Stock};
