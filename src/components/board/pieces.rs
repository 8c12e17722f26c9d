//! What a tile holds: walls and bodies, which stand still.

use leptos::prelude::*;
use snake_core::{Cell, Direction};
use snake_session::choice::Choice;

/// Cells per side of a tile. `style/board.css` has the same number.
pub const TILE_SIDE: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    pub cell: Cell,
    pub shape: Shape,
}

impl Piece {
    pub fn new(cell: Cell, shape: Shape) -> Self {
        Self { cell, shape }
    }

    /// Whether it takes over the div of `earlier`. A carriage gets a new one, and so slides in.
    pub fn continues(self, earlier: Self) -> bool {
        let is_ground = |piece: Self| !matches!(piece.shape, Shape::Carriage { .. });
        self == earlier || (self.cell == earlier.cell && is_ground(self) && is_ground(earlier))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Vacant,
    Wall,
    Body {
        player: u8,
        /// The sides through which the body goes on, toward the tail and toward the head.
        links: [Option<Direction>; 2],
    },
    /// In 3D, the cube under a head, or the one that follows a tail. It may slide in along a heading.
    Carriage {
        player: u8,
        is_head: bool,
        sliding: Option<Direction>,
    },
}

/// It reads no signal: its [shelf](super::shelf) builds it anew when the piece changes.
#[component]
pub fn PieceView(piece: Piece, is_ghost: bool) -> impl IntoView {
    let Piece { cell, shape } = piece;
    let (kind, player) = match shape {
        Shape::Body { player, .. } if !is_ghost => (Some("body"), Some(player)),
        Shape::Wall => (Some("wall"), None),
        _ => (None, None),
    };
    view! {
        <div
            class=class(shape)
            style=place(Cell::new(cell.x() % TILE_SIDE, cell.y() % TILE_SIDE))
            data-cell=kind
            data-x=kind.map(|_| cell.x())
            data-y=kind.map(|_| cell.y())
            data-player=player
        />
    }
}

fn class(shape: Shape) -> String {
    let side = |prefix, side: Option<Direction>| {
        side.map_or(String::new(), |side| format!(" {prefix}-{}", side.id()))
    };
    match shape {
        Shape::Vacant => "piece".into(),
        Shape::Wall => "piece wall".into(),
        Shape::Body { player, links } => {
            format!(
                "piece body p{player}{}",
                links.map(|link| side("to", link)).concat()
            )
        }
        Shape::Carriage {
            player,
            is_head,
            sliding,
        } => {
            let under = if is_head { " under-head" } else { "" };
            format!("piece carriage p{player}{under}{}", side("going", sliding))
        }
    }
}

/// The inline style that puts an element on `cell`.
pub fn place(cell: Cell) -> String {
    format!("--x:{};--y:{}", cell.x(), cell.y())
}
