//! Web Animations, which unlike CSS ones can be pinned to the game's clock.

use js_sys::JSON;
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::{Animation, Element};

/// A motion holds its last keyframe for this long, so that the next step normally comes before it
/// finishes. Finishing would cost the main thread a second frame in every step.
const HOLD_MS: u32 = 100;
const FRAME_MS: f64 = 17.0;
/// An easing that sets off at one and a half times its mean speed, and comes to rest.
const BRAKING: &str = "cubic-bezier(0.333, 0.5, 0.667, 1)";

#[wasm_bindgen]
extern "C" {
    // web-sys has `Element.animate` only behind its unstable flag.
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, timing: &JsValue) -> Animation;
}

/// Values of one CSS property, to pass through evenly.
#[derive(Clone, Copy, PartialEq)]
pub struct Keyframes {
    pub property: &'static str,
    pub during: &'static [&'static str],
    /// The values that follow `during`. They go half as far again, at the same speed at first, and
    /// then braking.
    pub after: &'static [&'static str],
}

impl Keyframes {
    pub fn of_transform(during: &'static [&'static str], after: &'static [&'static str]) -> Self {
        Self {
            property: "transform",
            during,
            after,
        }
    }
}

/// One element's animations, which cost far less to start again than to make. Dropping it puts the
/// element at rest.
#[derive(Default)]
pub struct ElementAnimation {
    made: Vec<(Keyframes, Animation)>,
    duration_ms: u32,
    /// An index into `made`.
    playing: Option<usize>,
}

impl ElementAnimation {
    /// Runs `keyframes` as if begun at `started_at` on the [steady clock](super::time::now).
    pub fn play(
        &mut self,
        element: &Element,
        keyframes: Keyframes,
        started_at: f64,
        duration_ms: f64,
    ) {
        let ms = duration_ms as u32;
        if self.duration_ms != ms {
            *self = Self::default();
        }
        let known = self.made.iter().position(|(made, _)| *made == keyframes);
        let index = known.unwrap_or_else(|| {
            self.made.push((keyframes, animate(element, keyframes, ms)));
            self.made.len() - 1
        });
        if self.playing != Some(index) {
            self.stop();
        }
        (self.playing, self.duration_ms) = (Some(index), ms);
        let (_, animation) = &self.made[index];
        // The timeline may lag the clock by a frame. More than that would leave the element
        // waiting.
        let frame_time = animation
            .timeline()
            .and_then(|timeline| timeline.current_time());
        let latest = frame_time.map_or(started_at, |time| time + FRAME_MS);
        animation.set_start_time(Some(started_at.min(latest)));
    }

    pub fn stop(&mut self) {
        if let Some(index) = self.playing.take() {
            self.made[index].1.cancel();
        }
    }
}

impl Drop for ElementAnimation {
    fn drop(&mut self) {
        self.stop();
    }
}

fn animate(element: &Element, keyframes: Keyframes, ms: u32) -> Animation {
    let Keyframes {
        property,
        during,
        after,
    } = keyframes;
    let after_ms = ms * 3 / 4;
    let total = ms + after_ms + HOLD_MS;
    let frame = |at: u32, value: &str, easing: &str| {
        let offset = f64::from(at) / f64::from(total);
        json!({ "offset": offset, "easing": easing, property: value })
    };
    let spread = |values: &'static [&'static str], from: u32, span: u32, easing: &'static str| {
        let gaps = (values.len() as u32 - 1).max(1);
        let numbered = (0..).zip(values);
        numbered.map(move |(n, value)| frame(from + span * n / gaps, value, easing))
    };
    let frames: Vec<_> = spread(during, 0, ms, "linear")
        .chain(spread(after, ms, after_ms, BRAKING))
        .chain(after.last().map(|last| frame(total, last, "linear")))
        .collect();
    // The frame being drawn may be dated just before the start, hence the backward fill.
    let timing = json!({ "duration": total, "fill": "backwards" });
    let [frames, timing] =
        [json!(frames), timing].map(|value| JSON::parse(&value.to_string()).unwrap_or_default());
    element
        .unchecked_ref::<Animatable>()
        .animate(&frames, &timing)
}
