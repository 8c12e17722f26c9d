//! The board that is painted on, by pointer or by keys.

use leptos::ev::{KeyboardEvent, MouseEvent, PointerEvent, WheelEvent};
use leptos::html;
use leptos::prelude::*;
use snake_core::{Cell, Direction};
use snake_session::editor::{EditorIntent, EditorTool};
use web_sys::DomRect;

use super::drawn_tiles::DrawnTiles;
use super::use_draft;
use super::viewport::{ActivePointers, EditorZoom};
use crate::components::board::place;
use crate::components::ui::{Each, LiveText};
use crate::text::{tr, tr_with};

const RIGHT_BUTTON: i16 = 2;
/// How far a mouse wheel scrolls to double the zoom.
const WHEEL_PX: f64 = 200.0;

#[component]
pub fn Canvas(tool: Signal<EditorTool>) -> impl IntoView {
    let draft = use_draft();
    let size = Memo::new(move |_| draft.sheet.read().drawing.size());
    let (pointed_at, point_at) = signal(Cell::new(0, 0));
    let within =
        move |x: u8, y: u8| Cell::new(x.min(size.get().cols() - 1), y.min(size.get().rows() - 1));
    let cursor = move || within(pointed_at.get().x(), pointed_at.get().y());

    let (canvas, board) = (NodeRef::<html::Div>::new(), NodeRef::<html::Div>::new());
    let position = |event: &MouseEvent| [event.client_x(), event.client_y()].map(f64::from);
    let cell_at = move |[x, y]: [f64; 2]| {
        let (area, window) = (
            board.get()?.get_bounding_client_rect(),
            canvas.get()?.get_bounding_client_rect(),
        );
        let is_on = |rect: &DomRect| {
            (rect.left()..rect.right()).contains(&x) && (rect.top()..rect.bottom()).contains(&y)
        };
        let side = area.width() / f64::from(size.get().cols());
        (is_on(&area) && is_on(&window))
            .then(|| within(((x - area.x()) / side) as u8, ((y - area.y()) / side) as u8))
    };

    let viewport = RwSignal::new(EditorZoom::WHOLE_BOARD);
    Effect::watch(
        move || size.get(),
        move |_, _, _| viewport.set(EditorZoom::WHOLE_BOARD),
        false,
    );
    let move_viewport = move |from: [f64; 2], to: [f64; 2], factor: f64| {
        let (area, window) = (
            board.get()?.get_bounding_client_rect(),
            canvas.get()?.get_bounding_client_rect(),
        );
        let (now, size) = (viewport.get(), size.get());
        let point = |[x, y]: [f64; 2]| {
            [
                (x - window.left().midpoint(window.right())) * now.zoom / area.width(),
                (y - window.top().midpoint(window.bottom())) * now.zoom / area.height(),
            ]
        };
        viewport.set(now.moved(point(from), point(to), factor, size.cols().max(size.rows())));
        Some(())
    };
    let wheel = move |event: WheelEvent| {
        let (at @ [x, y], dx, dy) = (position(&event), event.delta_x(), event.delta_y());
        // A pinch on a touchpad comes as a wheel with Ctrl.
        match event.ctrl_key() {
            true => move_viewport(at, at, js_sys::Math::pow(2.0, -dy / WHEEL_PX)),
            false if viewport.get().zoom > 1.0 => move_viewport(at, [x - dx, y - dy], 1.0),
            false => return,
        };
        event.prevent_default();
    };

    let pointers = StoredValue::new(ActivePointers::default());
    let press = move |event: PointerEvent| {
        _ = canvas
            .get()
            .map(|element| element.set_pointer_capture(event.pointer_id()));
        pointers
            .write_value()
            .press(event.pointer_id(), position(&event));
        let tool = if event.button() == RIGHT_BUTTON {
            EditorTool::Erase
        } else {
            tool.get()
        };
        match cell_at(position(&event)) {
            _ if pointers.read_value().is_pinching => draft.edit(EditorIntent::CancelStroke),
            Some(cell) => {
                point_at.set(cell);
                draft.edit(EditorIntent::Paint(tool, cell));
            }
            None => draft.edit(EditorIntent::EndStroke),
        }
    };
    let drag = move |event: PointerEvent| {
        let mut pointers = pointers.write_value();
        let before = pointers.span();
        let is_down = pointers.slide(event.pointer_id(), position(&event));
        if let Some(((from, was_apart), (to, apart))) = before.zip(pointers.span()) {
            move_viewport(from, to, apart / was_apart);
        } else if is_down && !pointers.is_pinching {
            let cell = cell_at(position(&event));
            cell.inspect(|&cell| point_at.set(cell));
            draft.edit(EditorIntent::Drag(cell));
        }
    };
    let lift = move |event: PointerEvent| pointers.write_value().lift(event.pointer_id());

    let step = move |way: Direction, paints: bool| {
        let (from, to) = (
            cursor(),
            size.get().neighbour(cursor(), way).unwrap_or(cursor()),
        );
        point_at.set(to);
        let from_middle = |at: u8, side: u8| (f64::from(at) + 0.5) / f64::from(side) - 0.5;
        let (cols, rows) = (size.get().cols(), size.get().rows());
        viewport.set(
            viewport
                .get()
                .centred_on([from_middle(to.x(), cols), from_middle(to.y(), rows)]),
        );
        if paints && tool.get().can_drag() {
            draft.edit(EditorIntent::Paint(tool.get(), from));
            draft.edit(EditorIntent::Drag(Some(to)));
        }
    };
    let key = move |event: KeyboardEvent| {
        match event.key().as_str() {
            "ArrowUp" => step(Direction::Up, event.shift_key()),
            "ArrowRight" => step(Direction::Right, event.shift_key()),
            "ArrowDown" => step(Direction::Down, event.shift_key()),
            "ArrowLeft" => step(Direction::Left, event.shift_key()),
            " " | "Enter" => draft.edit(EditorIntent::Paint(tool.get(), cursor())),
            "Delete" | "Backspace" => draft.edit(EditorIntent::Paint(EditorTool::Erase, cursor())),
            _ => return,
        }
        event.prevent_default();
    };
    let at_fault = move || {
        draft
            .faults
            .get()
            .into_iter()
            .filter_map(|fault| fault.cell())
    };
    let cursor_place = tr_with(move |t| t.thing_at(cursor(), &draft.sheet.read().drawing));

    view! {
        <div
            class="canvas"
            style=move || format!("--cols:{};--rows:{}", size.get().cols(), size.get().rows())
            node_ref=canvas
            on:pointerdown=press
            on:pointermove=drag
            on:pointerup=lift
            on:pointercancel=lift
            on:wheel=wheel
            on:contextmenu=|event| event.prevent_default()
        >
            <div
                class="board"
                data-view="2d"
                role="application"
                aria-label=tr("editor-board")
                tabindex="0"
                autofocus
                node_ref=board
                style=move || viewport.get().style()
                on:keydown=key
            >
                <div class="floor" aria-hidden="true">
                    {move || view! { <DrawnTiles size=size.get() /> }}
                    <Each of=at_fault let:cell>
                        <div class="crash" style=place(cell) />
                    </Each>
                    <div class="spot cursor" style=move || place(cursor()) />
                </div>
            </div>
            <p class="unseen" aria-live="polite"><LiveText text=cursor_place /></p>
        </div>
    }
}
