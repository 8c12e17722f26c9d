//! A snake's head and tail. Each stands on its cell, drawn pointing right and turned to its heading,
//! while its picture glides there on the compositor.

use leptos::html;
use leptos::prelude::*;
use snake_core::{Cell, Direction};
use snake_session::Stride;
use snake_session::choice::Choice;

use super::pose::{End, quarters};
use crate::platform::motion::{Keyframes, Motion};

const HEAD: &str = include_str!("art/head.svg");

const STRAIGHT: Keyframes = Keyframes(&["translateX(-100%)", "none"]);
/// By the quarter turns just made. A head comes from the middle of the cell behind.
const HEAD_GLIDES: [Keyframes; 4] = [
    STRAIGHT,
    Keyframes(&[
        "translateX(-100%) rotate(-90deg)",
        "translateX(-50%) rotate(0)",
        "none",
    ]),
    STRAIGHT,
    Keyframes(&[
        "translateX(-100%) rotate(90deg)",
        "translateX(-50%) rotate(0)",
        "none",
    ]),
];
/// A tail swings round the inner corner of a bend.
const TAIL_GLIDES: [Keyframes; 4] = [
    STRAIGHT,
    Keyframes(&["rotate(-90deg)", "none"]),
    STRAIGHT,
    Keyframes(&["rotate(90deg)", "none"]),
];

#[component]
pub fn Head(
    player: usize,
    end: Memo<Option<End>>,
    /// A shadow has none.
    face: Option<Memo<String>>,
    stride: Signal<Option<Stride>>,
    is_real: bool,
) -> impl IntoView {
    let cell = move || end.get().filter(|_| is_real).map(|end| end.cell);
    let heading = move || end.get().map_or("", |end| end.heading.id());
    view! {
        <div
            class=move || {
                format!(
                    "end head p{player} facing-{} {}",
                    heading(),
                    face.get().unwrap_or_default(),
                )
            }
            style:transform=move || end.get().map(placement)
            data-cell=is_real.then_some("head")
            data-x=move || cell().map(Cell::x)
            data-y=move || cell().map(Cell::y)
            data-player=is_real.then_some(player)
        >
            <div class="sprite" node_ref=use_glide(end, HEAD_GLIDES, stride)>
                <div class="skull" inner_html=face.map(|_| HEAD) />
            </div>
        </div>
    }
}

/// The taper pushes the last piece of the body out of a window, whose edge is the cell's far side.
#[component]
pub fn Tail(
    player: usize,
    end: Memo<Option<End>>,
    stride: Signal<Option<Stride>>,
) -> impl IntoView {
    let turn = Memo::new(move |_| end.get().and_then(End::turn));
    let last_piece = move || match turn.get() {
        Some(1) => "body bend to-left to-down",
        Some(3) => "body bend to-left to-up",
        _ => "body to-left to-right",
    };
    view! {
        <div class=format!("end tail p{player}") style:transform=move || end.get().map(placement)>
            <div class="window">
                <div
                    class="sprite"
                    class:clockwise=move || turn.get() == Some(1)
                    node_ref=use_glide(end, TAIL_GLIDES, stride)
                >
                    <div class="taper" />
                    <div class=last_piece />
                </div>
            </div>
        </div>
    }
}

/// For the element that is to glide whenever `end` moves.
fn use_glide(
    end: Memo<Option<End>>,
    by_turn: [Keyframes; 4],
    stride: Signal<Option<Stride>>,
) -> NodeRef<html::Div> {
    let sprite = NodeRef::<html::Div>::new();
    let mut motion = Motion::default();
    Effect::new(move || {
        match (
            end.get().and_then(End::turn),
            stride.get_untracked(),
            sprite.get(),
        ) {
            (Some(turn), Some(stride), Some(sprite)) => {
                let keyframes = by_turn[usize::from(turn)];
                motion.play(&sprite, keyframes, stride.started_at, stride.duration_ms);
            }
            _ => motion.stop(),
        }
    });
    sprite
}

/// A transform, since it changes on every step and needs neither layout nor paint.
fn placement(End { cell, heading, .. }: End) -> String {
    let (x, y) = (cell.x(), cell.y());
    let degrees = u32::from(quarters(Direction::Right, heading)) * 90;
    format!("translate({x}00%,{y}00%) rotate({degrees}deg)")
}
