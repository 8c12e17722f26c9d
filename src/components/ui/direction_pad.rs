use leptos::ev::{MouseEvent, PointerEvent};
use leptos::html;
use leptos::prelude::*;
use snake_core::Direction;
use snake_session::input::Control;

use super::icon::{self, Icon};
use crate::input::nearest_direction;
use crate::text::{Named, tr, tr_with};

/// The share of the pad's width, around its centre, in which a thumb points nowhere new.
const DEAD_ZONE: f64 = 0.07;

/// A D-pad that acts on touch-down and lets the thumb slide from arm to arm.
#[component]
pub fn DirectionPad(#[prop(into)] on_control: Callback<Control>) -> impl IntoView {
    let pad = NodeRef::<html::Div>::new();
    let thumb = StoredValue::new(None::<i32>);
    let held = RwSignal::new(None::<Direction>);

    let hold = move |direction: Option<Direction>| {
        let before = held.get_untracked();
        if before != direction {
            held.set(direction);
            let controls = [before.map(Control::Release), direction.map(Control::Press)];
            for control in controls.into_iter().flatten() {
                on_control.run(control);
            }
        }
    };
    let slide = move |event: PointerEvent| {
        let Some(pad) = pad
            .get_untracked()
            .filter(|_| thumb.get_value() == Some(event.pointer_id()))
        else {
            return;
        };
        let area = pad.get_bounding_client_rect();
        let dx = (f64::from(event.client_x()) - area.left()) / area.width() - 0.5;
        let dy = (f64::from(event.client_y()) - area.top()) / area.height() - 0.5;
        if dx.abs().max(dy.abs()) > DEAD_ZONE {
            hold(Some(nearest_direction(dx, dy)));
        }
    };
    let touch = move |event: PointerEvent| {
        event.prevent_default();
        thumb.set_value(Some(event.pointer_id()));
        pad.get_untracked()
            .map(|pad| pad.set_pointer_capture(event.pointer_id()));
        slide(event);
    };
    let lift = move |event: PointerEvent| {
        if thumb
            .write_value()
            .take_if(|thumb| *thumb == event.pointer_id())
            .is_some()
        {
            hold(None);
        }
    };
    let arm = move |direction: Direction| {
        // A click with no pointer behind it comes from a keyboard or a screen reader.
        let activate = move |event: MouseEvent| {
            if event.detail() == 0 {
                hold(Some(direction));
                hold(None);
            }
        };
        view! {
            <button
                type="button"
                class="way"
                class:held=move || held.get() == Some(direction)
                aria-label=tr_with(move |t| direction.name(t))
                on:click=activate
            >
                <Icon path=icon::CHEVRON_UP />
            </button>
        }
    };

    view! {
        <div
            class="dpad"
            role="group"
            aria-label=tr("play-direction-pad")
            node_ref=pad
            on:pointerdown=touch
            on:pointermove=slide
            on:pointerup=lift
            on:pointercancel=lift
            on:contextmenu=|event| event.prevent_default()
        >
            {Direction::ALL.map(arm)}
        </div>
    }
}
