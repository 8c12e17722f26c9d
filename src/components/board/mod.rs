//! The board: absolutely positioned divs, laid out the same in both views. `style/board.css` draws
//! them flat, and `style/isometric.css` tilts the field and draws them as cubes.
//!
//! Bodies and walls stand still in [`tiles`]. Only each snake's two [`ends`] move.

mod celebration;
mod ends;
mod items;
mod layout;
mod pieces;
mod pose;
mod shelf;
mod snakes;
mod tiles;

use leptos::html;
use leptos::prelude::*;
use leptos_use_device_pixel_ratio::use_device_pixel_ratio;
use snake_session::choice::Choice;
use snake_session::setup::View;

pub use celebration::{Confetti, LevelUp};

use crate::state::Scene;
use items::Items;
use snakes::Snakes;

#[component]
pub fn Board(
    scene: Scene,
    #[prop(into)] view: Signal<View>,
    /// Whether the snakes glide from cell to cell.
    #[prop(into)]
    glides: Signal<bool>,
    node_ref: NodeRef<html::Div>,
    /// What lies over the whole board.
    children: Children,
) -> impl IntoView {
    let cols = move || scene.rules.read().size().cols();
    let rows = move || scene.rules.read().size().rows();
    // The CSS rounds cells to whole device pixels, and zooming changes how big those are.
    let pixel_ratio = use_device_pixel_ratio();
    let path = move || {
        let cells = scene.path.get().into_iter();
        cells
            .map(|it| format!("{}.5,{}.5 ", it.x(), it.y()))
            .collect::<String>()
    };

    view! {
        <div
            class="board"
            node_ref=node_ref
            style=move || format!("--cols:{};--rows:{};--dpr:{}", cols(), rows(), pixel_ratio.get())
            data-cols=cols
            data-rows=rows
            data-view=move || view.get().id()
        >
            <div class="floor" aria-hidden="true" translate="no">
                <svg class="path" viewBox=move || format!("0 0 {} {}", cols(), rows())>
                    <polyline points=path />
                </svg>
                <Show when=move || !scene.ghosts.read().is_empty()>
                    <div class="ghost">
                        <Snakes scene view glides is_ghost=true />
                    </div>
                </Show>
                <Snakes scene view glides />
                <Items scene />
            </div>
            {children()}
        </div>
    }
}
