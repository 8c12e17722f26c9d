//! A snake's head and tail. Each stands on its cell while its picture glides there, on the compositor.

use leptos::html;
use leptos::prelude::*;
use snake_core::{Direction, Food, Rules, Snake};

use super::pose::{End, Pose, quarters};
use crate::platform::motion::Motion;
use crate::play::Play;
use crate::reactive::{derive, effect};

/// The mouth opens for food this many cells ahead.
const APPETITE: usize = 2;

/// By the quarter turns just made. An end points right, and its placement turns it to its heading.
const GLIDES: [&str; 4] = [
    r#"{"transform":["translateX(-100%)","none"]}"#,
    r#"{"transform":["translateX(-100%) rotate(-90deg)","translateX(-50%) rotate(0)","none"]}"#,
    r#"{"transform":["translateX(-100%)","none"]}"#,
    r#"{"transform":["translateX(-100%) rotate(90deg)","translateX(-50%) rotate(0)","none"]}"#,
];

struct Part {
    art: &'static str,
    /// How the stretch of body between this end and the resting cells changes during a glide.
    stretch: &'static str,
}

const HEAD: Part = Part {
    art: include_str!("art/head.svg"),
    stretch: r#"{"transform":["scaleX(0)","none"]}"#,
};
const TAIL: Part = Part {
    art: include_str!("art/tail.svg"),
    stretch: r#"{"transform":["none","scaleX(0)"]}"#,
};

#[component]
pub fn Ends(
    player: usize,
    snakes: &'static ArcRwSignal<Vec<Option<Snake>>>,
    poses: Memo<Vec<Option<Pose>>>,
    is_ghost: bool,
) -> impl IntoView {
    let scene = &expect_context::<&Play>().scene;
    let pose = move || poses.read().get(player).copied().flatten();
    let head = Memo::new(move |_| pose().map(|pose| pose.head));
    let tail = Memo::new(move |_| pose().and_then(|pose| pose.tail));
    let style = |end: Memo<Option<End>>| move || end.get().map(placement).unwrap_or_default();
    let cell = move || head.get().filter(|_| !is_ghost).map(|head| head.cell);

    let head_class = move || {
        let snakes = snakes.read();
        let (Some(Some(snake)), Some(pose)) = (snakes.get(player), pose()) else {
            return String::new();
        };
        let mood = match snake.is_alive() {
            false => " dead",
            true if smells_food(snake, &scene.food.read(), &scene.rules.read()) => " hungry",
            true => "",
        };
        let neck = if pose.has_neck { "" } else { " neckless" };
        format!(
            "end head p{player} look-{}{mood}{neck}",
            quarters(pose.head.heading, snake.facing())
        )
    };

    view! {
        <div
            class=format!("end tail p{player}")
            style=style(tail)
            hidden=derive(move || tail.get().is_none())
        >
            <Glider end=tail part=TAIL />
        </div>
        <div
            class=head_class
            style=style(head)
            hidden=derive(move || head.get().is_none())
            data-cell=move || cell().map(|_| "head".to_owned())
            data-x=move || cell().map(|cell| cell.x().to_string())
            data-y=move || cell().map(|cell| cell.y().to_string())
            data-player=move || cell().map(|_| player.to_string())
        >
            <Glider end=head part=HEAD />
        </div>
    }
}

#[component]
fn Glider(end: Memo<Option<End>>, part: Part) -> impl IntoView {
    let stride = &expect_context::<&Play>().scene.stride;
    let (stretch, sprite) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let mut motions = [Motion::default(), Motion::default()];
    effect(move || {
        let turn = end
            .get()
            .and_then(|end| Some(quarters(end.glides_from?, end.heading)));
        let (Some(turn), Some(stride)) = (turn, stride.get_untracked()) else {
            return motions.iter_mut().for_each(Motion::stop);
        };
        let parts = [(sprite, GLIDES[usize::from(turn)]), (stretch, part.stretch)];
        for (motion, (element, keyframes)) in motions.iter_mut().zip(parts) {
            if let Some(element) = element.get() {
                motion.play(&element, keyframes, stride.started_at, stride.duration_ms);
            }
        }
    });
    view! {
        <div class="stretch" node_ref=stretch />
        <div class="joint" />
        <div class="sprite" node_ref=sprite inner_html=part.art />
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
