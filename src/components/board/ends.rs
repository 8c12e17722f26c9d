//! A snake's head and tail. Each stands on its cell while its picture glides there, on the compositor.

use leptos::html;
use leptos::prelude::*;
use snake_core::{Cell, Direction, Food, Rules, Snake};
use snake_session::Stride;

use super::pose::{End, Pose, quarters};
use crate::platform::motion::{Keyframes, Motion};
use crate::state::Scene;

const HEAD: &str = include_str!("art/head.svg");
const TAIL: &str = include_str!("art/tail.svg");
/// The mouth opens for food this many cells ahead.
const APPETITE: usize = 2;

const STRAIGHT: Keyframes = Keyframes("transform", &["translateX(-100%)", "none"]);
/// By the quarter turns just made. An end points right, and its placement turns it to its heading.
const GLIDES: [Keyframes; 4] = [
    STRAIGHT,
    Keyframes(
        "transform",
        &[
            "translateX(-100%) rotate(-90deg)",
            "translateX(-50%) rotate(0)",
            "none",
        ],
    ),
    STRAIGHT,
    Keyframes(
        "transform",
        &[
            "translateX(-100%) rotate(90deg)",
            "translateX(-50%) rotate(0)",
            "none",
        ],
    ),
];
const GROW: Keyframes = Keyframes("transform", &["scaleX(0)", "none"]);
const SHRINK: Keyframes = Keyframes("transform", &["none", "scaleX(0)"]);

#[component]
pub fn Ends(
    player: usize,
    snakes: ReadSignal<Vec<Option<Snake>>>,
    poses: Memo<Vec<Option<Pose>>>,
    scene: Scene,
    is_ghost: bool,
) -> impl IntoView {
    let pose = move || poses.read().get(player).copied().flatten();
    let head = Memo::new(move |_| pose().map(|pose| pose.head));
    let tail = Memo::new(move |_| pose()?.tail);
    // A ghost occupies no cell, and so carries none of these attributes.
    let cell = move || head.get().filter(|_| !is_ghost).map(|head| head.cell);
    let head_class = move || {
        let (snakes, pose) = (snakes.read(), pose()?);
        let snake = snakes.get(player)?.as_ref()?;
        let mood = match snake.is_alive() {
            false => " dead",
            true if smells_food(snake, &scene.food.read(), &scene.rules.read()) => " hungry",
            true => "",
        };
        let neck = if pose.has_neck { "" } else { " neckless" };
        let look = quarters(pose.head.heading, snake.facing());
        Some(format!("end head p{player} look-{look}{mood}{neck}"))
    };

    view! {
        <Show when=move || tail.read().is_some()>
            <div class=format!("end tail p{player}") style=move || tail.get().map(placement)>
                <Glider end=tail art=TAIL stretching=SHRINK stride=scene.stride />
            </div>
        </Show>
        <Show when=move || head.read().is_some()>
            <div
                class=head_class
                style=move || head.get().map(placement)
                data-cell=(!is_ghost).then_some("head")
                data-x=move || cell().map(Cell::x)
                data-y=move || cell().map(Cell::y)
                data-player=(!is_ghost).then_some(player)
            >
                <Glider end=head art=HEAD stretching=GROW stride=scene.stride />
            </div>
        </Show>
    }
}

#[component]
fn Glider(
    end: Memo<Option<End>>,
    art: &'static str,
    /// How the stretch of body between this end and the resting cells changes during a glide.
    stretching: Keyframes,
    stride: ReadSignal<Option<Stride>>,
) -> impl IntoView {
    let (stretch, sprite) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let mut motions = [Motion::default(), Motion::default()];
    Effect::new(move || {
        let turn = end
            .get()
            .and_then(|end| Some(quarters(end.glides_from?, end.heading)));
        let (Some(turn), Some(stride), Some(stretch), Some(sprite)) =
            (turn, stride.get_untracked(), stretch.get(), sprite.get())
        else {
            return motions.iter_mut().for_each(Motion::stop);
        };
        let parts = [(sprite, GLIDES[usize::from(turn)]), (stretch, stretching)];
        for (motion, (element, keyframes)) in motions.iter_mut().zip(parts) {
            motion.play(&element, keyframes, stride.started_at, stride.duration_ms);
        }
    });
    view! {
        <div class="stretch" node_ref=stretch />
        <div class="joint" />
        <div class="sprite" node_ref=sprite inner_html=art />
    }
}

/// A transform, since it changes on every step and needs neither layout nor paint.
fn placement(End { cell, heading, .. }: End) -> String {
    let degrees = u32::from(quarters(Direction::Right, heading)) * 90;
    format!(
        "transform:translate({}00%,{}00%) rotate({degrees}deg)",
        cell.x(),
        cell.y()
    )
}

fn smells_food(snake: &Snake, foods: &[Food], rules: &Rules) -> bool {
    let ahead = std::iter::successors(Some(snake.head()), |&cell| {
        rules.neighbour(cell, snake.heading())
    });
    ahead.skip(1).take(APPETITE).any(|cell| {
        foods
            .iter()
            .flat_map(|food| food.cells())
            .any(|food| food == cell)
    })
}
