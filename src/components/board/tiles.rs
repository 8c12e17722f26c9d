//! Cells grouped in tiles with `contain: strict`, so that a step paints two tiles rather than the
//! whole snake.

use leptos::html;
use leptos::prelude::*;
use snake_core::Snake;

use super::layout::{Layout, Tile};
use super::place;
use super::pose::Pose;
use super::shelf::Shelf;
use crate::play::Play;
use crate::reactive::{context, each, effect};
use crate::setup::View;

#[component]
pub fn Tiles(
    snakes: &'static ArcRwSignal<Vec<Option<Snake>>>,
    poses: Memo<Vec<Option<Pose>>>,
    is_ghost: bool,
) -> impl IntoView {
    let play = context::<&Play>();
    let scene = &play.scene;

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
        if play.view() == View::Isometric {
            for (player, pose) in (0..).zip(poses.get()) {
                pose.inspect(|&pose| layout.add_carriages(pose, player));
            }
        }
        layout
    };

    each(move || {
        let mut shown = Layout::new(scene.rules.read().size());
        let (mut shelves, mut views) = (Vec::new(), Vec::new());
        for index in 0..shown.tiles.len() {
            let div = NodeRef::<html::Div>::new();
            views
                .push(view! { <div class="tile" style=place(shown.origin(index)) node_ref=div /> });
            shelves.push((div, Shelf::new(is_ghost)));
        }
        effect(move || {
            let layout = lay_out();
            let is_new_game = scene.step.get_untracked() == 0;
            let tiles = layout.tiles.iter().zip(&shown.tiles).enumerate();
            for ((index, (tile, before)), (div, shelf)) in tiles.zip(&mut shelves) {
                // A tile gets its divs when something first enters it, and keeps them for the game.
                if is_new_game && *tile == Tile::default() {
                    *shelf = Shelf::new(is_ghost);
                } else if let Some(div) = (tile != before).then(|| div.get_untracked()).flatten() {
                    let pieces = tile.pieces(layout.origin(index));
                    shelf.show(&div, &pieces, scene.stride.get_untracked());
                }
            }
            shown = layout;
        });
        views
    })
}
