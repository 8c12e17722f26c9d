//! The pictures of what lies on a board. Their colours come from the theme.

use snake_session::setup::Snack;

pub const BOX: &str = include_str!("art/box.svg");
pub const CRATE: &str = include_str!("art/crate.svg");
pub const KEY: &str = include_str!("art/key.svg");
pub const MOUSE: &str = include_str!("art/mouse.svg");
pub const NEST: &str = include_str!("art/nest.svg");
pub const STAR: &str = include_str!("art/star.svg");

pub fn snack_art(snack: Snack) -> &'static str {
    match snack {
        Snack::Apple => include_str!("art/apple.svg"),
        Snack::Orange => include_str!("art/orange.svg"),
        Snack::Grapes => include_str!("art/grapes.svg"),
        Snack::Melon => include_str!("art/melon.svg"),
        Snack::Banana => include_str!("art/banana.svg"),
        Snack::Cherries => include_str!("art/cherries.svg"),
    }
}
