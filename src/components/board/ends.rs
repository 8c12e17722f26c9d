//! A snake's head and tail. Each stands on its cell, drawn pointing right and turned to its
//! heading, while its picture glides there on the compositor. If the next step is late, as on a
//! slow phone, the head carries on into the first half of it.

use leptos::html;
use leptos::prelude::*;
use snake_core::{Cell, Direction};
use snake_session::play::StepTiming;

use super::pose::{SnakeEnd, quarters};
use super::snake_look::SnakeSignals;
use crate::app_signal::AppSignal;
use crate::platform::motion::{ElementAnimation, Keyframes};

const HEAD: &str = include_str!("art/head.svg");

/// Transforms to pass through, by clockwise quarter turns.
type ByTurn = [&'static [&'static str]; 4];

const STRAIGHT: &[&str] = &["translateX(-100%)", "none"];
/// The transforms with which a head glides in from the middle of the cell behind.
const HEAD_GLIDES: ByTurn = [
    STRAIGHT,
    &[
        "translateX(-100%) rotate(-90deg)",
        "translateX(-50%) rotate(0)",
        "none",
    ],
    STRAIGHT,
    &[
        "translateX(-100%) rotate(90deg)",
        "translateX(-50%) rotate(0)",
        "none",
    ],
];
const HOLD: &[&str] = &["none"];
const HEAD_CARRIES_ON: ByTurn = [
    &["none", "translateX(50%)"],
    &["none", "translateY(50%) rotate(90deg)"],
    HOLD,
    &["none", "translateY(-50%) rotate(-90deg)"],
];
/// The transforms with which a tail glides, swinging round the inner corner of a bend.
const TAIL_GLIDES: ByTurn = [
    STRAIGHT,
    &["rotate(-90deg)", "none"],
    STRAIGHT,
    &["rotate(90deg)", "none"],
];
const NECK_APPEARS: Keyframes = Keyframes {
    property: "opacity",
    during: &["0", "0"],
    after: &["1"],
};

#[component]
pub fn Head(player: usize, snake: SnakeSignals, is_shadow: bool, is_real: bool) -> impl IntoView {
    let SnakeSignals {
        head, next_turn, ..
    } = snake;
    let real_cell = move || is_real.then(|| head.get())?.map(|end| end.cell);
    let class = move || match is_shadow {
        true => format!("end head p{player}"),
        false => format!("end head p{player} {}", snake.face.get()),
    };
    let sprite = use_glide(snake.head_glide, move |turn| {
        let after = next_turn
            .get()
            .map_or(HOLD, |turn| HEAD_CARRIES_ON[usize::from(turn)]);
        Keyframes::of_transform(HEAD_GLIDES[turn], after)
    });
    view! {
        <div
            class=class
            style:transform=move || head.get().map(placement)
            data-cell=is_real.then_some("head")
            data-x=move || real_cell().map(Cell::x)
            data-y=move || real_cell().map(Cell::y)
            data-player=is_real.then_some(player)
            data-growing=move || is_real.then(|| snake.growth.get())
        >
            <Show when=move || snake.has_tail.get() && next_turn.get().is_some()>
                <Neck snake />
            </Show>
            <div class="sprite" node_ref=sprite>
                <div class="skull" inner_html=(!is_shadow).then_some(HEAD) />
            </div>
        </div>
    }
}

/// The piece of body that the next step will leave on the head's cell. It shows only while the head
/// carries on into a late step, and keeps the head joined to the body.
#[component]
fn Neck(snake: SnakeSignals) -> impl IntoView {
    view! {
        <div class="nape" node_ref=use_glide(snake.head_glide, |_| NECK_APPEARS)>
            // Apart, so that its gradients are not worked out again with each step.
            <div class=move || piece_turning(snake.next_turn.get()) />
        </div>
    }
}

/// A snake's tail. Its taper pushes the last piece of the body out of a window, whose edge is the
/// cell's far side.
#[component]
pub fn Tail(player: usize, snake: SnakeSignals, is_real: bool) -> impl IntoView {
    let SnakeSignals {
        tail, tail_turn, ..
    } = snake;
    let is_real = move || is_real && snake.has_own_tail_cell.get();
    let real_cell = move || is_real().then(|| tail.get())?.map(|end| end.cell);
    let sprite = use_glide(snake.tail_glide, |turn| {
        Keyframes::of_transform(TAIL_GLIDES[turn], HOLD)
    });
    view! {
        <div
            class=format!("end tail p{player}")
            style:transform=move || tail.get().map(placement)
            data-cell=move || is_real().then_some("body")
            data-x=move || real_cell().map(Cell::x)
            data-y=move || real_cell().map(Cell::y)
            data-player=move || is_real().then_some(player)
        >
            <div class="window">
                <div
                    class="sprite"
                    class:clockwise=move || tail_turn.get() == Some(1)
                    node_ref=sprite
                >
                    <div class="taper" />
                    <div class=move || piece_turning(tail_turn.get()) />
                </div>
            </div>
        </div>
    }
}

fn piece_turning(quarters: Option<u8>) -> &'static str {
    match quarters {
        Some(1) => "body bend to-left to-down",
        Some(3) => "body bend to-left to-up",
        _ => "body to-left to-right",
    }
}

/// A node ref whose element makes each `glide`, with keyframes chosen by its quarter turns.
fn use_glide(
    glide: AppSignal<Option<(u8, StepTiming)>>,
    keyframes: impl Fn(usize) -> Keyframes + 'static,
) -> NodeRef<html::Div> {
    let element = NodeRef::<html::Div>::new();
    let mut motion = ElementAnimation::default();
    Effect::new(move || match glide.get().zip(element.get()) {
        Some(((turn, timing), element)) => {
            let keyframes = keyframes(turn.into());
            motion.play(&element, keyframes, timing.started_at, timing.duration_ms);
        }
        None => motion.stop(),
    });
    element
}

/// The style that puts a head or tail on its cell. It is a transform, since it changes on every
/// step and a transform needs neither layout nor paint.
fn placement(SnakeEnd { cell, heading, .. }: SnakeEnd) -> String {
    let (x, y) = (cell.x(), cell.y());
    let degrees = u32::from(quarters(Direction::Right, heading)) * 90;
    format!("translate({x}00%,{y}00%) rotate({degrees}deg)")
}
