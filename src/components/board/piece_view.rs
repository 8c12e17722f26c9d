//! One div for each [`Piece`].

use leptos::html;
use leptos::prelude::*;
use snake_core::Direction;

use super::pieces::{Piece, Shape};
use super::place;
use crate::platform::motion::Motion;
use crate::play::Play;
use crate::reactive::effect;
use crate::text::number;

const APPLE: &str = include_str!("art/apple.svg");
const STAR: &str = include_str!("art/star.svg");
/// The two ends of a portal bear the same letter, so that pairs are told apart without colour.
const PAIR_MARKS: [&str; 5] = ["A", "B", "C", "D", "E"];

/// By heading. These move the cube itself and not a layer of it, which would spoil the depth order.
const SLIDES: [&str; 4] = [
    r#"{"marginTop":["var(--cell)","0"]}"#,
    r#"{"marginLeft":["calc(-1 * var(--cell))","0"]}"#,
    r#"{"marginTop":["calc(-1 * var(--cell))","0"]}"#,
    r#"{"marginLeft":["var(--cell)","0"]}"#,
];

/// A piece is its own key, so one that stays the same keeps its div untouched.
#[component]
pub fn Pieces(pieces: Signal<Vec<Piece>>, is_ghost: bool) -> impl IntoView {
    view! {
        <For each=move || pieces.get() key=|piece| *piece let:piece>
            <PieceView piece is_ghost />
        </For>
    }
}

#[component]
fn PieceView(piece: Piece, is_ghost: bool) -> impl IntoView {
    let Piece { cell, shape } = piece;
    let (kind, player) = match shape {
        _ if is_ghost => (None, None),
        Shape::Body { player, .. } => (Some("body"), Some(player)),
        Shape::Wall => (Some("wall"), None),
        Shape::Apple | Shape::Portal { .. } => (Some("food"), None),
        Shape::Bonus => (Some("bonus"), None),
        Shape::Carriage { .. } | Shape::Burst { .. } | Shape::Crash { .. } => (None, None),
    };
    let element = NodeRef::<html::Div>::new();
    if let Shape::Carriage {
        sliding: Some(heading),
        ..
    } = shape
    {
        slide(element, heading);
    }
    view! {
        <div
            class=class(shape)
            style=place(cell)
            node_ref=element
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
        Shape::Wall => "piece wall".into(),
        Shape::Body {
            player,
            behind,
            exit,
        } => format!(
            "piece body p{player}{}{}",
            side(" to-", behind),
            side(" exit exit-", exit)
        ),
        Shape::Carriage {
            player,
            is_head,
            sliding,
        } => {
            format!(
                "piece p{player}{}{}",
                if is_head { " under-head" } else { "" },
                side(" going-", sliding)
            )
        }
        Shape::Apple => "treat".into(),
        Shape::Portal { .. } => "treat portal".into(),
        Shape::Bonus => "treat bonus".into(),
        Shape::Burst { bonus: 0 } => "burst".into(),
        Shape::Burst { .. } => "burst golden".into(),
        Shape::Crash { edge } => format!("crash{}", side(" edge edge-", edge)),
    }
}

fn content(shape: Shape) -> Option<AnyView> {
    let (art, caption) = match shape {
        Shape::Apple => (APPLE, None),
        Shape::Portal { pair } => (PAIR_MARKS[usize::from(pair) % PAIR_MARKS.len()], None),
        Shape::Bonus => {
            let bonus = expect_context::<&Play>().scene.bonus;
            (
                STAR,
                Some(number(move || {
                    bonus.get().map_or(0, |bonus| bonus.steps_left().into())
                })),
            )
        }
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

fn slide(element: NodeRef<html::Div>, heading: Direction) {
    let stride = expect_context::<&Play>().scene.stride;
    let mut motion = Motion::default();
    effect(move || {
        if let (Some(element), Some(stride)) = (element.get(), stride.get_untracked()) {
            motion.play(
                &element,
                SLIDES[heading as usize],
                stride.started_at,
                stride.duration_ms,
            );
        }
    });
}
