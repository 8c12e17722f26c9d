//! The board that is painted on, by pointer or by keys.

use leptos::ev::{KeyboardEvent, PointerEvent};
use leptos::html;
use leptos::prelude::*;
use snake_core::{Cell, Direction};
use snake_session::editor::{Edit, Tool};

use super::Draft;
use crate::components::board::{TilePicture, place};
use crate::text::{tr, tr_with};

const RIGHT_BUTTON: i16 = 2;

#[component]
pub fn Canvas(tool: ReadSignal<Tool>) -> impl IntoView {
    let draft = expect_context::<Draft>();
    let size = Memo::new(move |_| draft.sheet.read().drawing.size());
    let (pointed_at, point_at) = signal(Cell::new(0, 0));
    let within =
        move |x: u8, y: u8| Cell::new(x.min(size.get().cols() - 1), y.min(size.get().rows() - 1));
    let cursor = move || within(pointed_at.get().x(), pointed_at.get().y());

    let board = NodeRef::<html::Div>::new();
    let cell_under = move |event: &PointerEvent| {
        let area = board.get()?.get_bounding_client_rect();
        let side = area.width() / f64::from(size.get().cols());
        let (x, y) = (
            f64::from(event.client_x()) - area.x(),
            f64::from(event.client_y()) - area.y(),
        );
        event
            .is_primary()
            .then(|| within((x / side) as u8, (y / side) as u8))
    };
    let press = move |event: PointerEvent| {
        if let (Some(cell), Some(board)) = (cell_under(&event), board.get()) {
            _ = board.set_pointer_capture(event.pointer_id());
            let tool = if event.button() == RIGHT_BUTTON {
                Tool::Erase
            } else {
                tool.get()
            };
            point_at.set(cell);
            draft.edit(Edit::Paint(tool, cell));
        }
    };
    let drag = move |event: PointerEvent| {
        let is_held = board
            .get()
            .is_some_and(|it| it.has_pointer_capture(event.pointer_id()));
        if let Some(cell) = cell_under(&event).filter(|&cell| is_held && cell != cursor()) {
            point_at.set(cell);
            draft.edit(Edit::Drag(cell));
        }
    };
    let step = move |way: Direction, paints: bool| {
        let (from, to) = (
            cursor(),
            size.get().neighbour(cursor(), way).unwrap_or(cursor()),
        );
        point_at.set(to);
        if paints && tool.get().can_drag() {
            draft.edit(Edit::Paint(tool.get(), from));
            draft.edit(Edit::Drag(to));
        }
    };
    let key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowUp" => step(Direction::Up, event.shift_key()),
            "ArrowRight" => step(Direction::Right, event.shift_key()),
            "ArrowDown" => step(Direction::Down, event.shift_key()),
            "ArrowLeft" => step(Direction::Left, event.shift_key()),
            " " | "Enter" => draft.edit(Edit::Paint(tool.get(), cursor())),
            "Delete" | "Backspace" => draft.edit(Edit::Paint(Tool::Erase, cursor())),
            _ => return,
        }
        event.prevent_default();
    };
    let tiles = move || draft.sheet.read().drawing.tiles().collect::<Vec<_>>();
    let at_fault = move || draft.faults.get().into_iter().filter_map(|it| it.cell());
    let whereabouts = tr_with(move |t| t.thing_at(cursor(), &draft.sheet.read().drawing));

    view! {
        <div
            class="canvas"
            style=move || format!("--cols:{};--rows:{}", size.get().cols(), size.get().rows())
        >
            <div
                class="board"
                data-view="2d"
                role="application"
                aria-label=tr(|t| t.challenges.canvas_label)
                tabindex="0"
                autofocus
                node_ref=board
                on:pointerdown=press
                on:pointermove=drag
                on:contextmenu=|event| event.prevent_default()
                on:keydown=key
            >
                <div class="floor" aria-hidden="true">
                    <For each=tiles key=|&placed| placed let((cell, tile))>
                        <div class="spot" style=place(cell)>
                            <TilePicture tile />
                        </div>
                    </For>
                    <For each=at_fault key=|&cell| cell let:cell>
                        <div class="crash" style=place(cell) />
                    </For>
                    <div class="spot cursor" style=move || place(cursor()) />
                </div>
            </div>
            <p class="unseen" aria-live="polite" prop:textContent=whereabouts />
        </div>
    }
}
