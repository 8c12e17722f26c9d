//! A snake's head and tail. Each stands on its cell while its picture glides there, on the compositor.

use leptos::html;
use leptos::prelude::*;
use snake_core::{Cell, Direction, Food, Rules, Snake};

use super::pose::{End, Pose, quarters};
use crate::platform::motion::Motion;
use crate::play::Play;
use crate::reactive::{When, context, derive, effect};
use crate::text::number;

/// The mouth opens for food this many cells ahead.
const APPETITE: usize = 2;

/// By the quarter turns just made. An end points right, and its placement turns it to its heading.
const GLIDES: [&str; 4] = [
    r#"{"transform":["translateX(-100%)","none"]}"#,
    r#"{"transform":["translateX(-100%) rotate(-90deg)","translateX(-50%) rotate(0)","none"]}"#,
    r#"{"transform":["translateX(-100%)","none"]}"#,
    r#"{"transform":["translateX(-100%) rotate(90deg)","translateX(-50%) rotate(0)","none"]}"#,
];

#[derive(Clone, Copy)]
struct Part {
    of: fn(Pose) -> Option<End>,
    art: &'static str,
    /// How the stretch of body between this end and the resting cells changes during a glide.
    stretch: &'static str,
}

const HEAD: Part = Part {
    of: |pose| Some(pose.head),
    art: include_str!("art/head.svg"),
    stretch: r#"{"transform":["scaleX(0)","none"]}"#,
};
const TAIL: Part = Part {
    of: |pose| pose.tail,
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
    let scene = &context::<&Play>().scene;
    let pose = move || poses.read().get(player).copied().flatten();
    let style = move |part: Part| {
        derive(move || pose().and_then(part.of).map(placement).unwrap_or_default())
    };
    // A ghost occupies no cell, and so carries none of these attributes.
    let of_cell = move |read: fn(Cell) -> u8| {
        let value = move || pose().map_or(0, |pose| read(pose.head.cell).into());
        (!is_ghost).then(|| number(value))
    };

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
        <When is=move || pose().and_then(TAIL.of).is_some()>
            <div class=format!("end tail p{player}") style=style(TAIL)>
                <Glider player poses part=TAIL />
            </div>
        </When>
        <When is=move || pose().is_some()>
            <div
                class=derive(head_class)
                style=style(HEAD)
                data-cell=(!is_ghost).then(|| "head".to_owned())
                data-x=of_cell(Cell::x)
                data-y=of_cell(Cell::y)
                data-player=(!is_ghost).then(|| player.to_string())
            >
                <Glider player poses part=HEAD />
            </div>
        </When>
    }
}

#[component]
fn Glider(player: usize, poses: Memo<Vec<Option<Pose>>>, part: Part) -> impl IntoView {
    let stride = &context::<&Play>().scene.stride;
    let (stretch, sprite) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let mut motions = [Motion::default(), Motion::default()];
    let mut shown = None;
    effect(move || {
        let end = poses.read().get(player).and_then(|&it| (part.of)(it?));
        let (Some(stretch), Some(sprite)) = (stretch.get(), sprite.get()) else {
            return;
        };
        // A tail stands still while its snake grows.
        if std::mem::replace(&mut shown, end) == end {
            return;
        }
        let turn = end.and_then(|end| Some(quarters(end.glides_from?, end.heading)));
        let (Some(turn), Some(stride)) = (turn, stride.get_untracked()) else {
            return motions.iter_mut().for_each(Motion::stop);
        };
        let parts = [(sprite, GLIDES[usize::from(turn)]), (stretch, part.stretch)];
        for (motion, (element, keyframes)) in motions.iter_mut().zip(parts) {
            motion.play(&element, keyframes, stride.started_at, stride.duration_ms);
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
