//! The div of one [`Piece`].

use leptos::prelude::*;
use snake_core::{Cell, Direction};

use super::layout::SIDE;
use super::pieces::{Piece, Shape};
use super::place;

const APPLE: &str = include_str!("art/apple.svg");
const STAR: &str = include_str!("art/star.svg");
/// The two ends of a portal bear the same letter, so that pairs are told apart without colour.
const PAIR_MARKS: [&str; 5] = ["A", "B", "C", "D", "E"];

/// It reads no signal: its [shelf](super::shelf) builds it anew when the piece changes.
#[component]
pub fn PieceView(piece: Piece, is_ghost: bool) -> impl IntoView {
    let Piece { cell, shape } = piece;
    let (kind, player) = match shape {
        _ if is_ghost => (None, None),
        Shape::Body { player, .. } => (Some("body"), Some(player)),
        Shape::Wall => (Some("wall"), None),
        Shape::Apple | Shape::Portal { .. } => (Some("food"), None),
        Shape::Bonus { .. } => (Some("bonus"), None),
        _ => (None, None),
    };
    let offset = match shape {
        Shape::Vacant | Shape::Wall | Shape::Body { .. } | Shape::Carriage { .. } => {
            Cell::new(cell.x() % SIDE, cell.y() % SIDE)
        }
        _ => cell,
    };
    view! {
        <div
            class=class(shape)
            style=place(offset)
            data-cell=kind.map(String::from)
            data-x=kind.map(|_| cell.x().to_string())
            data-y=kind.map(|_| cell.y().to_string())
            data-player=player.map(|player| player.to_string())
        >
            {content(shape)}
        </div>
    }
}

fn class(shape: Shape) -> String {
    let side = |prefix: &str, side: Option<Direction>| {
        side.map(|side| [prefix, ["up", "right", "down", "left"][side as usize]].concat())
            .unwrap_or_default()
    };
    match shape {
        Shape::Vacant => "piece".into(),
        Shape::Wall => "piece wall".into(),
        Shape::Body {
            player,
            links: [back, forward],
        } => format!(
            "piece body p{player}{}{}",
            side(" to-", back),
            side(" to-", forward)
        ),
        Shape::Carriage {
            player,
            is_head,
            sliding,
        } => {
            format!(
                "piece carriage p{player}{}{}",
                if is_head { " under-head" } else { "" },
                side(" going-", sliding)
            )
        }
        Shape::Apple => "treat".into(),
        Shape::Portal { .. } => "treat portal".into(),
        Shape::Bonus { .. } => "treat bonus".into(),
        Shape::Burst { bonus: 0 } => "burst".into(),
        Shape::Burst { .. } => "burst golden".into(),
        Shape::Crash { edge } => format!("crash{}", side(" edge edge-", edge)),
    }
}

fn content(shape: Shape) -> Option<AnyView> {
    let (art, caption) = match shape {
        Shape::Apple => (APPLE, None),
        Shape::Portal { pair } => (PAIR_MARKS[usize::from(pair) % PAIR_MARKS.len()], None),
        Shape::Bonus { steps_left } => (STAR, Some(steps_left.to_string())),
        Shape::Burst {
            bonus: points @ 1..,
        } => return Some(format!("+{points}").into_any()),
        _ => return None,
    };
    Some(
        view! {
            <div class="upright">
                <div class="art" inner_html=art />
                <b>{caption}</b>
            </div>
        }
        .into_any(),
    )
}
