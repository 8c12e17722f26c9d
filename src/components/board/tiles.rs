//! Cells grouped in tiles with `contain: strict`, so that a step lays out and paints two tiles rather
//! than the whole snake.

use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;
use snake_core::{Cell, Size};

use super::layout::{Layout, Tile};
use super::pieces::{PieceView, place};

#[component]
pub fn Tiles(size: Size, layout: Memo<Layout>, is_real: bool) -> impl IntoView {
    let empty = Layout::new(size);
    let tile = |index| {
        let pieces = Memo::new(move |_| layout.read().tile(index));
        view! { <TileView origin=empty.origin(index) pieces is_real /> }
    };
    (0..empty.tile_count()).map(tile).collect_view()
}

#[component]
fn TileView(origin: Cell, pieces: Memo<Tile>, is_real: bool) -> impl IntoView {
    // `keyed` is the inside of `<For>`, which would keep a little of every row, and one long game
    // has millions.
    let row = move |_, (cell, piece)| (drop, view! { <PieceView piece cell is_real /> });
    let rows = move || keyed(pieces.get().into_iter().flatten(), |&row| row, row);
    view! {
        <div class="tile" style=place(origin)>
            {rows}
        </div>
    }
}
