//! The board: absolutely positioned divs, laid out the same in both views. `style/board.css` draws
//! them flat, and `style/isometric.css` tilts the field and draws them as cubes.
//!
//! Bodies and walls stand still in [`tiles`]. Only each snake's two [`ends`] move.

mod effects;
mod ends;
mod food;
mod pieces;
mod pose;
mod tiles;

use leptos::prelude::*;
use leptos::{ev, html};
use snake_core::{Cell, Direction, Snake};

use super::dialogs::OpenDialog;
use crate::choice::Choice;
use crate::platform::{device, focus};
use crate::play::Play;
use crate::setup::View;
use crate::text::{compose, tr};
use effects::{Celebration, FieldEffects};
use ends::Ends;
use food::Foods;
use pose::Pose;
use tiles::Tiles;

#[component]
pub fn Board() -> impl IntoView {
    let play = expect_context::<Play>();
    let dialog = expect_context::<OpenDialog>();
    let scene = play.scene;
    let size = Memo::new(move |_| scene.rules.read().size());
    let (cols, rows) = (
        move || u32::from(size.get().cols()),
        move || u32::from(size.get().rows()),
    );

    // The CSS rounds cells to whole device pixels, and zooming changes how big those are.
    let pixel_ratio = RwSignal::new(device::pixel_ratio());
    let resizing =
        window_event_listener(ev::resize, move |_| pixel_ratio.set(device::pixel_ratio()));
    on_cleanup(move || resizing.remove());
    let style = move || {
        format!(
            "--cols:{};--rows:{};--dpr:{}",
            cols(),
            rows(),
            pixel_ratio.get()
        )
    };

    let board = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let (true, false, Some(board)) =
            (play.phase.get().is_live(), dialog.is_open(), board.get())
        {
            focus::adopt(&board);
        }
    });

    view! {
        <div
            class="board"
            role="application"
            aria-label=tr(|t| t.board_label)
            tabindex="-1"
            node_ref=board
            style=style
            data-board=""
            data-phase=move || play.phase.get().id()
            data-cols=cols
            data-rows=rows
            data-step=scene.step
            data-view=move || play.view().id()
        >
            <div class="floor" aria-hidden="true">
                <PlannedPath />
                <Show when=move || scene.ghost_score.read().is_some()>
                    <div class="ghost"><Snakes snakes=scene.ghosts is_ghost=true /></div>
                </Show>
                <Snakes snakes=scene.snakes is_ghost=false />
                <Foods />
                <FieldEffects />
            </div>
            <Celebration />
        </div>
        <Show when=move || play.view() == View::Isometric>
            <Axes />
        </Show>
    }
}

/// A ghost is drawn the same way, but occupies no cell and so carries no `data-cell`.
#[component]
fn Snakes(snakes: RwSignal<Vec<Option<Snake>>>, is_ghost: bool) -> impl IntoView {
    let play = expect_context::<Play>();
    let scene = play.scene;
    let is_smooth = Memo::new(move |_| {
        // The system's preference is looked up afresh whenever a game starts or resumes.
        play.phase.track();
        play.store.settings.read().smooth && !device::prefers_reduced_motion()
    });
    let poses = Memo::new(move |before: Option<&Vec<Option<Pose>>>| {
        let glides = scene.stride.read().is_some() && is_smooth.get();
        let before = |player: usize| *before.filter(|_| glides)?.get(player)?;
        let pose = |(player, snake): (usize, &Option<Snake>)| {
            Some(Pose::of(
                snake.as_ref()?,
                before(player),
                &scene.rules.read(),
            ))
        };
        snakes.read().iter().enumerate().map(pose).collect()
    });
    let players = Memo::new(move |_| snakes.read().len());
    let ends = move |player| view! { <Ends player snakes poses is_ghost /> };

    view! {
        <Tiles snakes poses is_ghost />
        {move || (0..players.get()).map(ends).collect_view()}
    }
}

#[component]
fn PlannedPath() -> impl IntoView {
    let scene = expect_context::<Play>().scene;
    let points = move || {
        scene
            .path
            .read()
            .iter()
            .map(|cell| format!("{}.5,{}.5 ", cell.x(), cell.y()))
            .collect::<String>()
    };
    let view_box = move || {
        format!(
            "0 0 {} {}",
            scene.rules.read().size().cols(),
            scene.rules.read().size().rows()
        )
    };
    view! {
        <svg class="path" viewBox=view_box>
            <polyline points=points />
        </svg>
    }
}

/// Which key leads along which slanted axis.
#[component]
fn Axes() -> impl IntoView {
    let settings = expect_context::<Play>().store.settings;
    let cap = move |direction| view! { <kbd>{compose(move |_| settings.read().keys.cap(0, direction))}</kbd> };
    view! { <div class="axes" role="img" aria-label=tr(|t| t.axes_label)>{Direction::ALL.map(cap)}</div> }
}

/// The inline style that puts an element on `cell`.
fn place(cell: Cell) -> String {
    format!("--x:{};--y:{}", cell.x(), cell.y())
}

/// The same, for an element that points somewhere.
fn place_heading(cell: Cell, heading: Direction) -> String {
    format!("{};--heading:{}", place(cell), heading as u8)
}
