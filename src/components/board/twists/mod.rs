//! How each twist looks. One that draws something of its own has a file here.

mod bank;
mod bonus;
mod drill;
mod lantern;
mod lasso;

use leptos::prelude::*;
use snake_core::{Snake, Twist};

use crate::state::BoardContext;

/// Draws a layer of the board that shows only in games with its twist.
type Layer = fn(BoardContext) -> AnyView;

pub struct TwistLook {
    /// The twist's picture, for the menu and the rule tip.
    pub picture: &'static str,
    /// The layer drawn beneath the snakes.
    pub on_floor: Option<Layer>,
    pub on_top: Option<Layer>,
    /// The CSS class that the twist gives a snake's head.
    pub face: fn(&Snake) -> &'static str,
    pub counter: Option<TwistCounter>,
}

/// Something that a snake holds, which the score panel counts.
pub struct TwistCounter {
    /// The key of its heading in `locales/en.ftl`.
    pub label_key: &'static str,
    pub count: fn(&Snake) -> u32,
}

impl TwistLook {
    pub fn of(twist: Twist) -> Self {
        match twist {
            Twist::Wrap => Self::plain(include_str!("art/wrap.svg")),
            Twist::Maze => Self::plain(include_str!("art/maze.svg")),
            Twist::Bricks => Self::plain(include_str!("art/bricks.svg")),
            Twist::Portals => Self::plain(include_str!("art/portals.svg")),
            Twist::Bonus => bonus::LOOK,
            Twist::Zen => Self::plain(include_str!("art/zen.svg")),
            Twist::Flip => Self::plain(include_str!("art/flip.svg")),
            Twist::Lace => Self::plain(include_str!("art/lace.svg")),
            Twist::Mice => Self::plain(include_str!("art/mice.svg")),
            Twist::Lantern => lantern::LOOK,
            Twist::Keys => Self::plain(include_str!("art/keys.svg")),
            Twist::Crates => Self::plain(include_str!("art/crates.svg")),
            Twist::Rot => Self::plain(include_str!("art/rot.svg")),
            Twist::Lasso => lasso::LOOK,
            Twist::Drill => drill::LOOK,
            Twist::Bank => bank::LOOK,
        }
    }

    const fn plain(picture: &'static str) -> Self {
        Self {
            picture,
            on_floor: None,
            on_top: None,
            face: |_| "",
            counter: None,
        }
    }
}

/// One layer of each twist in play.
#[component]
pub fn Layers(board: BoardContext, layer: fn(TwistLook) -> Option<Layer>) -> impl IntoView {
    move || {
        let layers = board
            .rules
            .get()
            .twists()
            .iter()
            .map(TwistLook::of)
            .filter_map(layer);
        layers.map(|draw| draw(board)).collect_view()
    }
}
