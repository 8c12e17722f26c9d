//! Swipes and drags of the mouse, which steer during the drag and chain into further turns.

use gloo_events::{EventListener, EventListenerOptions};
use leptos::ev::{self, PointerEvent};
use leptos::prelude::*;
use snake_core::Direction;
use snake_session::input::{Control, InputDevice};
use snake_session::intent::Intent;
use snake_session::settings::SteeringStyle;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::floor::Floor;
use crate::state::{
    AssistContext, ScreenContext, SettingsContext, use_assist, use_screen, use_send, use_settings,
};

/// The shortest swipe: more than a resting thumb trembles, and less than a flick.
pub const SWIPE_PX: f64 = 16.0;

struct Drag {
    pointer: i32,
    from: (f64, f64),
    last: Option<Direction>,
    /// The way that the board's rows run on the screen, as a vector of any length.
    slant: (f64, f64),
}

pub fn listen() {
    let ScreenContext { phase, .. } = use_screen();
    let SettingsContext { steering, .. } = use_settings();
    let AssistContext { switch_scan, .. } = use_assist();
    let send = use_send();
    // One for each finger, so that a second does not cancel the first.
    let drags = StoredValue::new(Vec::<Drag>::new());
    let position =
        |event: &PointerEvent| (f64::from(event.client_x()), f64::from(event.client_y()));
    window_event_listener(ev::pointerdown, move |event| {
        // A finger that lands on a button, such as the on-screen pad's, is aimed at that.

        let may_drag =
            event.pointer_type() != "mouse" || (event.button() == 0 && is_within(&event, "#stage"));
        // With two buttons or one switch, a press that slides is still only that press.
        let is_a_press =
            steering.get() == SteeringStyle::Relative || switch_scan.read().highlighted().is_some();
        if may_drag && !is_a_press && !is_within(&event, "button, .dpad") {
            drags.write_value().push(Drag {
                pointer: event.pointer_id(),
                from: position(&event),
                last: None,
                slant: Floor::find().map_or((1.0, 0.0), |floor| floor.slant()),
            });
        }
    });
    let lift = move |event: PointerEvent| {
        drags
            .write_value()
            .retain(|drag| drag.pointer != event.pointer_id())
    };
    window_event_listener(ev::pointerup, lift);
    window_event_listener(ev::pointercancel, lift);
    // A thumb that rests on the board is not asking for a menu.
    window_event_listener(ev::contextmenu, move |event| {
        let pointer = event
            .dyn_ref::<PointerEvent>()
            .map(PointerEvent::pointer_type);
        if phase.get_untracked().is_live() && pointer.is_some_and(|kind| kind == "touch") {
            event.prevent_default();
        }
    });
    // Otherwise Chrome takes a flick for a fling, and spends the next tap on stopping it.
    let claim = move |event: &ev::Event| {
        let is_on_control = is_within(event, "button, input, select, .card");
        if phase.get_untracked().is_live() && event.cancelable() && !is_on_control {
            event.prevent_default();
        }
    };
    let may_prevent = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&window(), "touchmove", may_prevent, claim).forget();
    window_event_listener(ev::pointermove, move |event| {
        let mut drags = drags.write_value();
        let Some(drag) = drags
            .iter_mut()
            .find(|drag| drag.pointer == event.pointer_id())
        else {
            return;
        };
        if let Some(direction) = drag.move_to(position(&event)) {
            send(Intent::Control(
                InputDevice::Touch,
                Control::Press(direction),
            ));
            send(Intent::Control(
                InputDevice::Touch,
                Control::Release(direction),
            ));
        }
    });
}

/// Whether `event` happened on an element that `selector` matches, or inside one.
pub fn is_within(event: &ev::Event, selector: &str) -> bool {
    event_target::<Element>(event).closest(selector) != Ok(None)
}

impl Drag {
    /// The new direction of the drag, if it has one.
    fn move_to(&mut self, to: (f64, f64)) -> Option<Direction> {
        let (dx, dy) = (to.0 - self.from.0, to.1 - self.from.1);
        if dx * dx + dy * dy < SWIPE_PX * SWIPE_PX {
            return None;
        }
        self.from = to;
        // Turned back, so that a swipe along a slanted axis and a straight one both count.
        let (cos, sin) = self.slant;
        let (dx, dy) = (dx * cos + dy * sin, dy * cos - dx * sin);
        // A drag near the diagonal keeps its direction, or it would turn at every wobble.
        let is_unclear = dx.abs().max(dy.abs()) < 1.3 * dx.abs().min(dy.abs());
        let direction = nearest_direction(dx, dy);
        if self.last == Some(direction) || (self.last.is_some() && is_unclear) {
            return None;
        }
        self.last = Some(direction);
        self.last
    }
}

/// The direction closest to a movement on the screen.
pub fn nearest_direction(dx: f64, dy: f64) -> Direction {
    match (dx.abs() > dy.abs(), dx > 0.0, dy > 0.0) {
        (true, true, _) => Direction::Right,
        (true, false, _) => Direction::Left,
        (false, _, true) => Direction::Down,
        (false, _, false) => Direction::Up,
    }
}

#[cfg(test)]
mod tests {
    use super::Direction::{Left, Right, Up};
    use super::*;

    fn turns(slant_degrees: f64, points: &[(f64, f64)]) -> Vec<Direction> {
        let mut drag = Drag {
            pointer: 0,
            from: (0.0, 0.0),
            last: None,
            slant: (
                slant_degrees.to_radians().cos(),
                slant_degrees.to_radians().sin(),
            ),
        };
        points
            .iter()
            .filter_map(|&point| drag.move_to(point))
            .collect()
    }

    #[test]
    fn one_drag_chains_turns_and_ignores_wobbles() {
        let points = [
            (3.0, -5.0),
            (2.0, -20.0),
            (17.0, -34.0),
            (17.0, -60.0),
            (-5.0, -62.0),
        ];
        assert_eq!(turns(0.0, &points), [Up, Left]);
    }

    #[test]
    fn in_3d_slanted_and_straight_swipes_agree() {
        let swipes = [(26.0, -15.0), (0.0, -30.0), (26.0, 15.0), (30.0, 0.0)];
        assert_eq!(
            swipes.map(|to| turns(33.0, &[to])[0]),
            [Up, Up, Right, Right]
        );
    }
}
