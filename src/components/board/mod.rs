//! The board: absolutely positioned divs, laid out the same in both views. `style/board.css` draws
//! them flat, and `style/isometric.css` tilts the field and draws them as cubes.
//!
//! Bodies and walls stand still in [`tiles`]. Only each snake's two [`ends`] move.

mod celebration;
mod ends;
mod layout;
mod piece_view;
mod pieces;
mod pose;
mod props;
mod shelf;
mod tiles;

use leptos::prelude::*;
use leptos::{ev, html};
use snake_core::{Cell, Direction, Snake};

use super::dialogs::OpenDialog;
use crate::choice::Choice;
use crate::platform::{device, focus};
use crate::play::Play;
use crate::reactive::{When, context, derive, each, effect};
use crate::setup::View;
use crate::text::{compose, number, tr};
use celebration::Celebration;
use ends::Ends;
use pose::Pose;
use props::Props;
use tiles::Tiles;

#[component]
pub fn Board() -> impl IntoView {
    let play = context::<&Play>();
    let dialog = context::<OpenDialog>();
    let scene = &play.scene;
    let cols = number(move || scene.rules.read().size().cols().into());
    let rows = number(move || scene.rules.read().size().rows().into());

    // The CSS rounds cells to whole device pixels, and zooming changes how big those are.
    let pixel_ratio = RwSignal::new(device::pixel_ratio());
    let resizing =
        window_event_listener(ev::resize, move |_| pixel_ratio.set(device::pixel_ratio()));
    on_cleanup(move || resizing.remove());
    let style = move || {
        format!(
            "--cols:{};--rows:{};--dpr:{}",
            cols.get(),
            rows.get(),
            pixel_ratio.get()
        )
    };

    let board = NodeRef::<html::Div>::new();
    effect(move || {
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
            style=derive(style)
            data-board=""
            data-phase=compose(move |_| play.phase.get().id().into())
            data-cols=cols
            data-rows=rows
            data-step=number(move || scene.step.get())
            data-view=compose(move |_| play.view().id().into())
        >
            <div class="floor" aria-hidden="true">
                <PlannedPath />
                <When is=move || scene.ghost_score.read().is_some()>
                    <div class="ghost">
                        <Snakes snakes=&scene.ghosts is_ghost=true />
                    </div>
                </When>
                <Snakes snakes=&scene.snakes is_ghost=false />
                <Props />
            </div>
            <Celebration />
        </div>
        <When is=move || play.view() == View::Isometric>
            <Axes />
        </When>
    }
}

#[component]
fn Snakes(snakes: &'static ArcRwSignal<Vec<Option<Snake>>>, is_ghost: bool) -> impl IntoView {
    let play = context::<&Play>();
    let scene = &play.scene;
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
    let ends = move |player| view! { <Ends player snakes poses is_ghost /> };

    view! {
        <Tiles snakes poses is_ghost />
        {each(move || (0..scene.rules.read().players().into()).map(ends))}
    }
}

#[component]
fn PlannedPath() -> impl IntoView {
    let scene = &context::<&Play>().scene;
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
        <svg class="path" viewBox=derive(view_box)>
            <polyline points=derive(points) />
        </svg>
    }
}

/// Which key leads along which slanted axis.
#[component]
fn Axes() -> impl IntoView {
    let settings = &context::<&Play>().store.settings;
    let cap = move |direction| {
        let cap = compose(move |_| settings.read().keys.cap(0, direction));
        view! { <kbd class="way">{cap}</kbd> }
    };
    view! {
        <div class="axes" role="img" aria-label=tr(|t| t.axes_label)>
            {Direction::ALL.map(cap)}
        </div>
    }
}

/// The inline style that puts an element on `cell`.
fn place(cell: Cell) -> String {
    format!("--x:{};--y:{}", cell.x(), cell.y())
}
