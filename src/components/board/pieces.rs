//! What a tile holds: walls and bodies, which stand still.

use leptos::prelude::*;
use snake_core::{Cell, Direction};
use snake_session::settings::Choice;

/// Cells per side of a tile. `style/board.css` has the same number.
pub const TILE_SIDE: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Piece {
    Wall,
    Body {
        player: u8,
        /// The sides through which the body goes on. Through a portal, none does.
        links: [Option<Direction>; 2],
        bulge: u8,
        is_hole: bool,
    },
}

/// A wall or a piece of body. It reads no signal: its tile replaces it when the piece changes.
#[component]
pub fn PieceView(piece: Piece, cell: Cell, is_real: bool) -> impl IntoView {
    let (kind, player) = match piece {
        Piece::Body { player, .. } if is_real => (Some("body"), Some(player)),
        Piece::Wall if is_real => (Some("wall"), None),
        _ => (None, None),
    };
    view! {
        <div
            class=class(piece)
            style=place(Cell::new(cell.x() % TILE_SIDE, cell.y() % TILE_SIDE))
            data-cell=kind
            data-x=kind.map(|_| cell.x())
            data-y=kind.map(|_| cell.y())
            data-player=player
        />
    }
}

fn class(piece: Piece) -> String {
    match piece {
        Piece::Wall => "piece wall".into(),
        Piece::Body {
            player,
            links,
            bulge,
            is_hole,
        } => {
            let bulge = ["", "bulge", "bulge big", "bulge huge"][usize::from(bulge)];
            let hole = if is_hole { " hole" } else { "" };
            format!("piece body p{player} {} {bulge}{hole}", shape(links))
        }
    }
}

fn shape(links: [Option<Direction>; 2]) -> String {
    match links {
        [Some(back), Some(forth)] => {
            let bend = if back == forth.opposite() {
                ""
            } else {
                " bend"
            };
            format!("to-{} to-{}{bend}", back.id(), forth.id())
        }
        [Some(way), None] | [None, Some(way)] => {
            let cut = way.opposite().id();
            format!("to-{} to-{cut} cut facing-{cut}", way.id())
        }
        [None, None] => "to-left to-right cut facing-left".into(),
    }
}

/// The inline style that puts an element on `cell`.
pub fn place(cell: Cell) -> String {
    format!("--x:{};--y:{}", cell.x(), cell.y())
}
