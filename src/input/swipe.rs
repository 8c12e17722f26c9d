//! Swipes, which steer during the drag and chain into further turns.

use leptos::ev::{self, PointerEvent};
use leptos::prelude::*;
use snake_core::Direction;
use snake_session::setup::View;
use snake_session::{Control, Intent, Source};
use wasm_bindgen::JsCast;

use crate::state::{Choices, Flow, use_send};

/// More than a resting thumb trembles, and less than a flick.
const SWIPE_PX: f64 = 16.0;

struct Drag {
    pointer: i32,
    from: (f64, f64),
    last: Option<Direction>,
}

pub fn listen() {
    let (Flow { phase, .. }, Choices { view, .. }) = (expect_context(), expect_context());
    let send = use_send();
    let drag = StoredValue::new(None::<Drag>);
    let position =
        |event: &PointerEvent| (f64::from(event.client_x()), f64::from(event.client_y()));
    window_event_listener(ev::pointerdown, move |event| {
        // The on-screen pad claims its own touches by preventing their default.
        let is_swipe = event.pointer_type() != "mouse" && !event.default_prevented();
        drag.set_value(is_swipe.then(|| Drag {
            pointer: event.pointer_id(),
            from: position(&event),
            last: None,
        }));
    });
    window_event_listener(ev::pointerup, move |event| {
        drag.write_value()
            .take_if(|drag| drag.pointer == event.pointer_id());
    });
    // A thumb that rests on the board is not asking for a menu.
    window_event_listener(ev::contextmenu, move |event| {
        let pointer = event
            .dyn_ref::<PointerEvent>()
            .map(PointerEvent::pointer_type);
        if phase.get_untracked().is_live() && pointer.is_some_and(|kind| kind == "touch") {
            event.prevent_default();
        }
    });
    window_event_listener(ev::pointermove, move |event| {
        let mut drag = drag.write_value();
        let Some(drag) = drag
            .as_mut()
            .filter(|drag| drag.pointer == event.pointer_id())
        else {
            return;
        };
        if let Some(direction) = drag.move_to(position(&event), view.get_untracked()) {
            send(Intent::Control(Source::Touch, Control::Press(direction)));
            send(Intent::Control(Source::Touch, Control::Release(direction)));
        }
    });
}

impl Drag {
    /// The new direction of the drag, if it has one.
    fn move_to(&mut self, to: (f64, f64), view: View) -> Option<Direction> {
        let (dx, dy) = (to.0 - self.from.0, to.1 - self.from.1);
        if dx * dx + dy * dy < SWIPE_PX * SWIPE_PX {
            return None;
        }
        self.from = to;
        let (dx, dy) = match view {
            View::Flat => (dx, dy),
            // Turned back by 30°, so that a swipe along a slanted axis and a straight one both count.
            View::Isometric => (dx * 0.866 + dy * 0.5, dy * 0.866 - dx * 0.5),
        };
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

    fn turns(view: View, points: &[(f64, f64)]) -> Vec<Direction> {
        let mut drag = Drag {
            pointer: 0,
            from: (0.0, 0.0),
            last: None,
        };
        points
            .iter()
            .filter_map(|&point| drag.move_to(point, view))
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
        assert_eq!(turns(View::Flat, &points), [Up, Left]);
    }

    #[test]
    fn in_3d_slanted_and_straight_swipes_agree() {
        let swipes = [(26.0, -15.0), (0.0, -30.0), (26.0, 15.0), (30.0, 0.0)];
        assert_eq!(
            swipes.map(|to| turns(View::Isometric, &[to])[0]),
            [Up, Up, Right, Right]
        );
    }
}
