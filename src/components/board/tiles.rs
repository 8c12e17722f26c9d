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
pub fn Tiles(size: Size, layout: Signal<Layout>, scene: Scene) -> impl IntoView {
    let empty = Layout::new(size);
    let tile = |index| {
        let (origin, div) = (empty.origin(index), NodeRef::<html::Div>::new());
        let view = view! { <div class="tile" style=place(origin) node_ref=div /> };
        ((div, Shelf::new(origin, scene.is_real)), view)
    };
    let (mut shelves, tiles): (Vec<_>, Vec<_>) = (0..empty.tiles.len()).map(tile).unzip();

    Effect::new(move || {
        let is_new_game = scene.step.get_untracked() == 0;
        for (tile, (div, shelf)) in layout.get().tiles.iter().zip(&mut shelves) {
            if is_new_game && *tile == Tile::default() {
                shelf.clear();
            } else if !shelf.shows(tile)
                && let Some(div) = div.get_untracked()
            {
                shelf.show(&div, tile);
            }
        }
    });
    tiles
}
