//! Cells grouped in tiles with `contain: strict`, so that a step lays out and paints two tiles
//! rather than the whole snake.

use leptos::html;
use leptos::prelude::*;
use snake_core::{Direction, Snake};

use super::pieces::{Layout, Piece, Shape};
use super::place;
use super::pose::Pose;
use crate::platform::motion::Motion;
use crate::play::Play;
use crate::setup::View;

const SIDES: [&str; 4] = ["up", "right", "down", "left"];

/// By heading. These move the cube itself and not a layer of it, which would spoil the depth order.
const SLIDES: [&str; 4] = [
    r#"{"marginTop":["var(--cell)","0"]}"#,
    r#"{"marginLeft":["calc(-1 * var(--cell))","0"]}"#,
    r#"{"marginTop":["calc(-1 * var(--cell))","0"]}"#,
    r#"{"marginLeft":["var(--cell)","0"]}"#,
];

#[component]
pub fn Tiles(
    snakes: RwSignal<Vec<Option<Snake>>>,
    poses: Memo<Vec<Option<Pose>>>,
    is_ghost: bool,
) -> impl IntoView {
    let play = expect_context::<Play>();
    let scene = play.scene;
    let size = Memo::new(move |_| scene.rules.read().size());
    let is_3d = Memo::new(move |_| play.view() == View::Isometric);

    // Laying everything out afresh is cheap, and treats a step, a seek and a new game alike.
    let lay_out = move || {
        let rules = scene.rules.get();
        let mut layout = Layout::new(rules.size());
        if !is_ghost {
            layout.add_walls(&scene.walls.read());
        }
        for (player, snake) in (0..).zip(snakes.read().iter()) {
            snake
                .as_ref()
                .inspect(|snake| layout.add_body(snake, player, &rules));
        }
        if is_3d.get() {
            for (player, pose) in (0..).zip(poses.get()) {
                pose.inspect(|&pose| layout.add_carriages(pose, player));
            }
        }
        layout
    };

    move || {
        let empty = Layout::new(size.get());
        let tiles: Vec<RwSignal<Vec<Piece>>> =
            empty.tiles.iter().map(|_| RwSignal::default()).collect();
        let tile = |(index, &pieces): (usize, &RwSignal<Vec<Piece>>)| {
            view! {
                <div class="tile" style=place(empty.origin(index))>
                    <For each=move || pieces.get() key=|piece| *piece children=move |piece| view! { <PieceView piece is_ghost /> } />
                </div>
            }
        };
        let view = tiles.iter().enumerate().map(tile).collect_view();
        // Only the tiles that differ are woken.
        Effect::new(move || {
            for (tile, pieces) in tiles.iter().zip(lay_out().tiles) {
                if *tile.read_untracked() != pieces {
                    tile.set(pieces);
                }
            }
        });
        view
    }
}

#[component]
fn PieceView(piece: Piece, is_ghost: bool) -> impl IntoView {
    let Piece {
        cell,
        player,
        shape,
    } = piece;
    let side = |prefix: &str, side: Option<Direction>| {
        side.map(|side| [prefix, SIDES[side as usize]].concat())
            .unwrap_or_default()
    };
    let (kind, class) = match shape {
        Shape::Wall => (Some("wall"), "piece wall".to_owned()),
        Shape::Body { behind, exit } => (
            Some("body"),
            format!(
                "piece body p{player}{}{}",
                side(" to-", behind),
                side(" exit exit-", exit)
            ),
        ),
        Shape::Carriage { is_head, sliding } => (
            None,
            format!(
                "piece p{player}{}{}",
                if is_head { " under-head" } else { "" },
                side(" going-", sliding)
            ),
        ),
    };
    let kind = kind.filter(|_| !is_ghost);
    let element = NodeRef::<html::Div>::new();
    if let Shape::Carriage {
        sliding: Some(heading),
        ..
    } = shape
    {
        let stride = expect_context::<Play>().scene.stride;
        Effect::new(move |_| {
            let (element, stride) = (element.get()?, stride.get_untracked()?);
            Some(Motion::start(
                &element,
                SLIDES[heading as usize],
                stride.started_at,
                stride.duration_ms,
            ))
        });
    }
    view! {
        <div
            class=class
            style=place(cell)
            node_ref=element
            data-cell=kind
            data-x=kind.map(|_| u32::from(cell.x()))
            data-y=kind.map(|_| u32::from(cell.y()))
            data-player=(kind == Some("body")).then_some(u32::from(player))
        />
    }
}
