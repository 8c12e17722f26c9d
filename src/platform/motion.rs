//! Web Animations, which unlike CSS ones can be pinned to the game's clock.

use js_sys::JSON;
use wasm_bindgen::prelude::*;
use web_sys::{Animation, Element};

#[wasm_bindgen]
extern "C" {
    // web-sys has `Element.animate` only behind its unstable flag.
    type Animatable;

    #[wasm_bindgen(method)]
    fn animate(this: &Animatable, keyframes: &JsValue, duration_ms: f64) -> Animation;
}

/// One animation at a time. Dropping it puts the element back at rest.
#[derive(Default)]
pub struct Motion(Option<Animation>);

impl Motion {
    /// Runs `keyframes`, given as JSON, as if begun at `started_at` on the [steady clock](super::time::now).
    pub fn play(&mut self, element: &Element, keyframes: &str, started_at: f64, duration_ms: f64) {
        self.stop();
        let keyframes = JSON::parse(keyframes).unwrap_or(JsValue::NULL);
        let animation = element
            .unchecked_ref::<Animatable>()
            .animate(&keyframes, duration_ms);
        // A start that lies after the frame being drawn would show the end position for that frame.
        let frame_time = animation
            .timeline()
            .and_then(|timeline| timeline.current_time());
        animation.set_start_time(Some(
            frame_time.map_or(started_at, |time| time.min(started_at)),
        ));
        self.0 = Some(animation);
    }

    pub fn stop(&mut self) {
        self.0.take().inspect(Animation::cancel);
    }
}

impl Drop for Motion {
    fn drop(&mut self) {
        self.stop();
    }
}
