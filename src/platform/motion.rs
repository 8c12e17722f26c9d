//! Web Animations, which unlike CSS ones can be pinned to the game's clock.

use js_sys::JSON;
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

/// One element's animation, reused for as long as it stays the same. Dropping it puts the element at rest.
#[derive(Default)]
pub struct Motion(Option<(Animation, &'static str, u32)>);

impl Motion {
    /// Runs `keyframes`, given as JSON, as if begun at `started_at` on the [steady clock](super::time::now).
    pub fn play(
        &mut self,
        element: &Element,
        keyframes: &'static str,
        started_at: f64,
        duration_ms: f64,
    ) {
        let ms = duration_ms as u32;
        if self
            .0
            .as_ref()
            .is_some_and(|&(_, playing, playing_ms)| (playing, playing_ms) != (keyframes, ms))
        {
            self.stop();
        }
        let (animation, ..) = self
            .0
            .get_or_insert_with(|| (animate(element, keyframes, ms), keyframes, ms));
        // The timeline may lag the clock by a frame. More than that would leave the element waiting.
        let frame_time = animation
            .timeline()
            .and_then(|timeline| timeline.current_time());
        let latest = frame_time.map_or(started_at, |time| time + FRAME_MS);
        animation.set_start_time(Some(started_at.min(latest)));
    }

    pub fn stop(&mut self) {
        self.0.take().inspect(|(animation, ..)| animation.cancel());
    }
}

impl Drop for Motion {
    fn drop(&mut self) {
        self.stop();
    }
}

fn animate(element: &Element, keyframes: &str, ms: u32) -> Animation {
    let total = ms + HOLD_MS;
    let millionths = u64::from(ms) * 1_000_000 / u64::from(total);
    // The frame being drawn may be dated just before the start, hence the backward fill.
    let timing = format!(
        r#"{{"duration":{total},"fill":"backwards","easing":"linear(0,1 {millionths}e-4%,1)"}}"#
    );
    let [keyframes, timing] =
        [keyframes, &timing].map(|json| JSON::parse(json).unwrap_or(JsValue::NULL));
    element
        .unchecked_ref::<Animatable>()
        .animate(&keyframes, &timing)
}
