//! Cells grouped in tiles with `contain: strict`, so that a step lays out and paints two tiles
//! rather than the whole snake.

use leptos::prelude::*;
use snake_core::Snake;

use super::piece_view::Pieces;
use super::pieces::{Layout, Piece};
use super::place;
use super::pose::Pose;
use crate::play::Play;
use crate::reactive::{each, effect};
use crate::setup::View;

#[component]
pub fn Tiles(
    snakes: RwSignal<Vec<Option<Snake>>>,
    poses: Memo<Vec<Option<Pose>>>,
    is_ghost: bool,
) -> impl IntoView {
    let play = expect_context::<&Play>();

    // Laying everything out afresh is cheap, and treats a step, a seek and a new game alike.
    let lay_out = move || {
        let rules = play.scene.rules.get();
        let mut layout = Layout::new(rules.size());
        if !is_ghost {
            layout.add_walls(&play.scene.walls.read());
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
        let empty = Layout::new(play.scene.rules.read().size());
        let tiles: Vec<RwSignal<Vec<Piece>>> =
            empty.tiles.iter().map(|_| RwSignal::default()).collect();
        let signals = tiles.clone();
        // Only the tiles that differ are woken.
        effect(move || {
            for (tile, pieces) in signals.iter().zip(lay_out().tiles) {
                if *tile.read_untracked() != pieces {
                    tile.set(pieces);
                }
            }
        });
        tiles.into_iter().enumerate().map(move |(index, pieces)| {
            view! {
                <div class="tile" style=place(empty.origin(index))>
                    <Pieces pieces=pieces.into() is_ghost />
                </div>
            }
        })
    })
}
