//! The board: absolutely positioned divs, laid out the same in both views. `style/board.css` draws
//! them flat, and `style/isometric.css` tilts the field and raises them.
//!
//! Bodies and walls stand still in [`tiles`]. Only each snake's two [`ends`] move.
//!
//! May use: `ui`.

mod art;
mod board_item;
mod board_style;
mod bursts;
mod challenge_tiles;
mod confetti;
mod ends;
mod face;
mod foods;
mod items;
mod layout;
mod meals;
mod per_game;
mod pieces;
mod pose;
mod preview;
mod slide;
mod snake_look;
mod snakes;
mod tile_picture;
mod tiles;
mod twists;
mod view;

pub use art::food_art;
pub use board_style::{use_board_style, use_glides};
pub use confetti::Confetti;
pub use per_game::PerGame;
pub use pieces::place;
pub use preview::Preview;
pub use tile_picture::TilePicture;
pub use twists::{TwistCounter, TwistLook};
pub use view::Board;
