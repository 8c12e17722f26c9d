//! Cells grouped in tiles with `contain: strict`, so that a step lays out and paints two tiles
//! rather than the whole snake.

use std::iter::zip;

use leptos::prelude::*;
use leptos::tachys::view::keyed::keyed;
use snake_core::{Cell, Size};

use super::layout::{Layout, TileCells};
use super::meals::Meals;
use super::pieces::{PieceView, place};
use crate::state::BoardContext;

#[component]
pub fn Tiles(size: Size, board: BoardContext, meals: Memo<Meals>) -> impl IntoView {
    let mut drawn = Layout::new(size);
    let tile = |index| {
        let (pieces, set_pieces) = signal(TileCells::default());
        let view = view! { <TileView origin=drawn.origin(index) pieces is_real=board.is_real /> };
        (set_pieces, view)
    };
    let (setters, views): (Vec<_>, Vec<_>) = (0..drawn.tiles().len()).map(tile).unzip();
    // With a memo for each tile, every step would wake them all to find the two that differ.
    Effect::new(move || {
        let layout = Layout::of(&board.game.get(), &board.snakes.get(), &meals.read());
        for (set_pieces, (before, now)) in zip(&setters, zip(drawn.tiles(), layout.tiles())) {
            if before != now {
                set_pieces.set(*now);
            }
        }
        drawn = layout;
    });
    views
}

#[component]
fn TileView(origin: Cell, pieces: ReadSignal<TileCells>, is_real: bool) -> impl IntoView {
    // `keyed` is the inside of `<For>`, which would keep a little of every row, and one long game
    // has millions.
    let row = move |_, (cell, piece)| (drop, view! { <PieceView piece cell is_real /> });
    let rows = move || keyed(pieces.get().into_iter().flatten(), |&row| row, row);
    view! {
        <div class="tile" style=place(origin)>
            <div class="pieces">{rows}</div>
        </div>
    }
}
