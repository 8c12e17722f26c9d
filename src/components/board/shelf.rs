//! Keeps the divs inside one tile in step with its pieces.
//!
//! This is `<For>` done by hand. `<For>` can only add and remove a row, which costs a layout; a
//! shelf restyles the div that is already on a cell, which costs only paint.

use leptos::prelude::*;
use snake_core::Cell;
use web_sys::Element;

use super::layout::Tile;
use super::pieces::{Piece, TILE_SIDE, place};

pub struct Shelf {
    origin: Cell,
    is_real: bool,
    shown: Tile,
    /// One for every cell, vacant or not, from when something first enters the tile.
    divs: Vec<Element>,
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
        if self.divs.is_empty() {
            self.divs = spots().filter_map(|spot| add_div(parent, spot)).collect();
        }
        for (index, (div, spot)) in self.divs.iter().zip(spots()).enumerate() {
            let (old, new) = (self.shown[index], tile[index]);
            if old != new {
                div.set_class_name(&new.class());
            }
            if self.is_real && old.identity() != new.identity() {
                let cell = Cell::new(self.origin.x() + spot.x(), self.origin.y() + spot.y());
                label(div, new, cell);
            }
        }
        self.shown = *tile;
    }

    pub fn clear(&mut self) {
        self.divs.drain(..).for_each(|div| div.remove());
        self.shown = Tile::default();
    }
}

/// A tile's cells in reading order, counted from its own corner.
fn spots() -> impl Iterator<Item = Cell> {
    (0..TILE_SIDE * TILE_SIDE).map(|index| Cell::new(index % TILE_SIDE, index / TILE_SIDE))
}

fn add_div(parent: &Element, spot: Cell) -> Option<Element> {
    let div = document().create_element("div").ok()?;
    div.set_class_name(&Piece::Vacant.class());
    div.set_attribute("style", &place(spot)).ok()?;
    parent.append_child(&div).ok()?;
    Some(div)
}

/// Sets the attributes that the page promises to other programs.
fn label(div: &Element, piece: Piece, cell: Cell) {
    let (kind, player) = piece.identity();
    let attributes = [
        ("data-cell", kind.map(String::from)),
        ("data-x", kind.map(|_| cell.x().to_string())),
        ("data-y", kind.map(|_| cell.y().to_string())),
        ("data-player", player.map(|player| player.to_string())),
    ];
    for (name, value) in attributes {
        _ = match value {
            Some(value) => div.set_attribute(name, &value),
            None => div.remove_attribute(name),
        };
    }
}
