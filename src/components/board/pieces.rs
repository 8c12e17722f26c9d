//! What a tile holds: walls and bodies, which stand still.

use snake_core::{Cell, Direction};
use snake_session::choice::Choice;

/// Cells per side of a tile. `style/board.css` has the same number.
pub const TILE_SIDE: u8 = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Piece {
    #[default]
    Vacant,
    Wall,
    Body {
        player: u8,
        /// The sides through which the body goes on. Through a portal, none does.
        links: [Option<Direction>; 2],
        bulge: u8,
        is_hole: bool,
    },
    /// The last cell of a body, which the gliding tail draws.
    Tip {
        player: u8,
    },
}

impl Piece {
    /// Its `data-cell` and its `data-player`.
    pub fn identity(self) -> (Option<&'static str>, Option<u8>) {
        match self {
            Self::Vacant => (None, None),
            Self::Wall => (Some("wall"), None),
            Self::Body { player, .. } | Self::Tip { player } => (Some("body"), Some(player)),
        }
    }

    pub fn class(self) -> String {
        match self {
            Self::Vacant => "piece vacant".into(),
            Self::Tip { .. } => "piece".into(),
            Self::Wall => "piece wall".into(),
            Self::Body {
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
