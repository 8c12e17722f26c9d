//! Keeps the divs inside one tile in step with its pieces.
//!
//! This is `<For>` done by hand. `<For>` can only add and remove a row, which costs a layout; a
//! shelf restyles the div that is already on a cell, which costs only paint.

use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use snake_core::Cell;
use web_sys::Element;

use super::layout::Tile;
use super::pieces::{PieceView, TILE_SIDE};

pub struct Shelf {
    origin: Cell,
    is_real: bool,
    shown: Tile,
    /// One for every cell, vacant or not, from when something first enters the tile.
    divs: Vec<AnyViewState>,
}

impl Shelf {
    pub fn new(origin: Cell, is_real: bool) -> Self {
        Self {
            origin,
            is_real,
            shown: Tile::default(),
            divs: Vec::new(),
        }
    }

    pub fn shows(&self, tile: &Tile) -> bool {
        self.shown == *tile
    }

    pub fn show(&mut self, parent: &Element, tile: &Tile) {
        let Self {
            origin, is_real, ..
        } = *self;
        for (index, &piece) in tile.iter().enumerate() {
            let (x, y) = (index as u8 % TILE_SIDE, index as u8 / TILE_SIDE);
            let cell = Cell::new(origin.x() + x, origin.y() + y);
            let view = || view! { <PieceView piece cell is_real /> }.into_any();
            match self.divs.get_mut(index) {
                Some(div) if piece != self.shown[index] => view().rebuild(div),
                Some(_) => {}
                None => {
                    let mut div = view().build();
                    div.mount(parent, None);
                    self.divs.push(div);
                }
            }
        }
        self.shown = *tile;
    }

    pub fn clear(&mut self) {
        self.divs.drain(..).for_each(|mut div| div.unmount());
        self.shown = Tile::default();
    }
}
