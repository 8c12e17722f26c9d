//! The pictures of what lies on a board. Their colours come from the theme.

use snake_session::setup::Snack;

pub const BOX: &str = include_str!("art/box.svg");
pub const CRATE: &str = include_str!("art/crate.svg");
pub const ERASER: &str = include_str!("art/eraser.svg");
pub const EXIT: &str = include_str!("art/exit.svg");
pub const GOLDEN: &str = include_str!("art/golden.svg");
pub const KEY: &str = include_str!("art/key.svg");
pub const MARK: &str = include_str!("art/mark.svg");
pub const MOUSE: &str = include_str!("art/mouse.svg");
pub const NEST: &str = include_str!("art/nest.svg");
pub const PORTAL: &str = include_str!("art/portal.svg");
pub const STAR: &str = include_str!("art/star.svg");
pub const START: &str = include_str!("art/start.svg");
pub const WALL: &str = include_str!("art/wall.svg");

pub fn snack_art(snack: Snack) -> &'static str {
    match snack {
        Snack::Apple => include_str!("art/apple.svg"),
        Snack::Orange => include_str!("art/orange.svg"),
        Snack::Grapes => include_str!("art/grapes.svg"),
        Snack::Melon => include_str!("art/melon.svg"),
        Snack::Banana => include_str!("art/banana.svg"),
        Snack::Cherries => include_str!("art/cherries.svg"),
        Snack::Strawberry => include_str!("art/strawberry.svg"),
        Snack::Dumpling => include_str!("art/dumpling.svg"),
        Snack::Doughnut => include_str!("art/doughnut.svg"),
    }
}
