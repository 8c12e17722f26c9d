//! Cells grouped in tiles with `contain: strict`, so that a step paints two tiles rather than the
//! whole snake.

use leptos::html;
use leptos::prelude::*;
use snake_core::Size;

use super::layout::{Layout, Tile};
use super::pieces::place;
use super::shelf::Shelf;
use crate::state::Scene;

#[component]
pub fn Tiles(size: Size, layout: Signal<Layout>, scene: Scene, is_ghost: bool) -> impl IntoView {
    let mut shown = Layout::new(size);
    let divs: Vec<NodeRef<html::Div>> = shown.tiles.iter().map(|_| NodeRef::new()).collect();
    let mut shelves: Vec<_> = divs
        .iter()
        .map(|&div| (div, Shelf::new(is_ghost)))
        .collect();
    let tile =
        |(index, div)| view! { <div class="tile" style=place(shown.origin(index)) node_ref=div /> };
    let tiles = divs.into_iter().enumerate().map(tile).collect_view();

    Effect::new(move || {
        let layout = layout.get();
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
    tiles
}
