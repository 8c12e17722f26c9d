//! Web Animations, which unlike CSS ones can be pinned to the game's clock.

use std::collections::HashMap;

use js_sys::JSON;
use serde_json::json;
use wasm_bindgen::prelude::*;
use web_sys::{Animation, Element};

/// A motion holds its last keyframe for this long, so that the next step normally comes before it
/// finishes. Finishing would cost the main thread a second frame in every step.
const HOLD_MS: u32 = 100;
const FRAME_MS: f64 = 17.0;

#[wasm_bindgen]
extern "C" {
    // web-sys has `Element.animate` only behind its unstable flag.
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, timing: &JsValue) -> Animation;
}

/// Two or more transforms to pass through evenly.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Keyframes(pub &'static [&'static str]);

/// One element's animations, which cost far less to start again than to make. Dropping it puts the
/// element at rest.
#[derive(Default)]
pub struct Motion {
    made: HashMap<Keyframes, Animation>,
    duration_ms: u32,
    playing: Option<Keyframes>,
}

impl Motion {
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
        } else if self.playing != Some(keyframes) {
            self.stop();
        }
        (self.playing, self.duration_ms) = (Some(keyframes), ms);
        let make = || animate(element, keyframes, ms);
        let animation = self.made.entry(keyframes).or_insert_with(make);
        // The timeline may lag the clock by a frame. More than that would leave the element waiting.
        let frame_time = animation
            .timeline()
            .and_then(|timeline| timeline.current_time());
        let latest = frame_time.map_or(started_at, |time| time + FRAME_MS);
        animation.set_start_time(Some(started_at.min(latest)));
    }

    pub fn stop(&mut self) {
        if let Some(animation) = self.playing.take().and_then(|it| self.made.get(&it)) {
            animation.cancel();
        }
    }
}

impl Drop for Motion {
    fn drop(&mut self) {
        self.stop();
    }
}

fn animate(element: &Element, Keyframes(values): Keyframes, ms: u32) -> Animation {
    let total = ms + HOLD_MS;
    let spacing = f64::from(ms) / f64::from(total) / (values.len() - 1) as f64;
    let moving = (0..).map(|n| f64::from(n) * spacing).zip(values);
    let frames: Vec<_> = (moving.chain(values.last().map(|last| (1.0, last))))
        .map(|(offset, value)| json!({ "offset": offset, "transform": value }))
        .collect();
    // The frame being drawn may be dated just before the start, hence the backward fill.
    let timing = json!({ "duration": total, "fill": "backwards" });
    let [frames, timing] =
        [json!(frames), timing].map(|it| JSON::parse(&it.to_string()).unwrap_or_default());
    element
        .unchecked_ref::<Animatable>()
        .animate(&frames, &timing)
}
