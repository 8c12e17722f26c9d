//! Keeps the divs inside one element in step with a list of [`Piece`]s.
//!
//! This is `<For>` done by hand. `<For>` can only add and remove a row, which costs a layout; a
//! shelf restyles the div that is already on a cell, which costs only paint.

use leptos::prelude::*;
use leptos::tachys::view::any_view::AnyViewState;
use snake_session::Stride;
use web_sys::Element;

use super::pieces::{Piece, PieceView, Shape};
use crate::platform::motion::{Keyframes, Motion};

/// By heading. These move the cube itself and not a layer of it, which would spoil the depth order.
const SLIDES: [Keyframes; 4] = [
    Keyframes("marginTop", &["var(--cell)", "0"]),
    Keyframes("marginLeft", &["calc(-1 * var(--cell))", "0"]),
    Keyframes("marginTop", &["calc(-1 * var(--cell))", "0"]),
    Keyframes("marginLeft", &["var(--cell)", "0"]),
];

struct Drawn {
    piece: Piece,
    view: AnyViewState,
    slide: Motion,
}

impl Drop for Drawn {
    fn drop(&mut self) {
        self.view.unmount();
    }
}

pub struct Shelf {
    is_ghost: bool,
    drawn: Vec<Drawn>,
}

impl Shelf {
    pub fn new(is_ghost: bool) -> Self {
        Self {
            is_ghost,
            drawn: Vec::new(),
        }
    }

    pub fn show(&mut self, parent: &Element, pieces: &[Piece], stride: Option<Stride>) {
        let is_ghost = self.is_ghost;
        let view = |piece| view! { <PieceView piece is_ghost /> }.into_any();
        let mut new = pieces.to_vec();
        self.drawn.retain_mut(|drawn| {
            let Some(index) = new.iter().position(|it| it.continues(drawn.piece)) else {
                return false;
            };
            let piece = new.remove(index);
            if piece != drawn.piece {
                view(piece).rebuild(&mut drawn.view);
                drawn.piece = piece;
            }
            true
        });
        for piece in new {
            let mut drawn = Drawn {
                piece,
                view: view(piece).build(),
                slide: Motion::default(),
            };
            drawn.view.mount(parent, None);
            drawn.slide_in(stride);
            self.drawn.push(drawn);
        }
    }
}

impl Drawn {
    fn slide_in(&mut self, stride: Option<Stride>) {
        if let Shape::Carriage { sliding, .. } = self.piece.shape
            && let (Some(heading), Some(stride)) = (sliding, stride)
            && let Some(div) = self.view.elements().first()
        {
            let keyframes = SLIDES[heading as usize];
            self.slide
                .play(div, keyframes, stride.started_at, stride.duration_ms);
        }
    }
}
