//! What the device can do. Many of these are missing on iPhones or over plain http.

use js_sys::{Function, Promise, Reflect};
use leptos::prelude::{document, window};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    // web-sys has this only behind its unstable flag.
    #[wasm_bindgen(catch, js_namespace = ["navigator", "wakeLock"], js_name = request)]
    fn request_wake_lock(kind: &str) -> Result<Promise, JsValue>;
}

fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| value.is_truthy())
}

/// Calls `then` once `promise` is settled, with whether it succeeded.
fn settle(promise: &Promise, then: impl Fn(bool) + Copy + 'static) {
    let handler = |succeeded| Closure::once_into_js(move || then(succeeded));
    let chain = Reflect::get(promise, &"then".into()).map(Function::from);
    _ = chain.and_then(|chain| chain.call2(promise, &handler(true), &handler(false)));
}

pub fn language() -> String {
    window().navigator().language().unwrap_or_default()
}

/// Device pixels per CSS pixel, as CSS writes a number.
pub fn pixel_ratio() -> String {
    js_sys::Number::from(window().device_pixel_ratio())
        .to_string_with_radix(10)
        .map(String::from)
        .unwrap_or_default()
}

/// The width and height, in CSS pixels, that the board may take.
pub fn stage_size() -> (u32, u32) {
    let stage = document()
        .get_element_by_id("stage")
        .or_else(|| document().document_element());
    stage.map_or((0, 0), |stage| {
        (stage.client_width() as u32, stage.client_height() as u32)
    })
}

pub fn prefers_reduced_motion() -> bool {
    window()
        .match_media("(prefers-reduced-motion: reduce)")
        .is_ok_and(|query| query.is_some_and(|query| query.matches()))
}

/// All zeros only in a browser without `getRandomValues`, which cannot run this page either.
pub fn random_bytes<const N: usize>() -> [u8; N] {
    let mut bytes = [0; N];
    _ = getrandom::fill(&mut bytes);
    bytes
}

pub fn vibrate(ms: u32) {
    if navigator_has("vibrate") {
        window().navigator().vibrate_with_duration(ms);
    }
}

/// Lasts until the page is hidden.
pub fn keep_awake() {
    if let Ok(request) = request_wake_lock("screen") {
        settle(&request, |_| ());
    }
}

/// Tells `then` whether the text reached the clipboard.
pub fn copy(text: &str, then: impl Fn(bool) + Copy + 'static) {
    if navigator_has("clipboard") {
        settle(&window().navigator().clipboard().write_text(text), then);
    } else {
        then(false);
    }
}

pub fn has_fullscreen() -> bool {
    document().fullscreen_enabled()
}

pub fn toggle_fullscreen() {
    if document().fullscreen_element().is_some() {
        document().exit_fullscreen();
    } else if let Some(page) = document().document_element() {
        _ = page.request_fullscreen();
    }
}

/// Browsers allow this only for a tab with no history, or one that a script opened.
pub fn close_tab() {
    _ = window().close();
}

/// Tells `changed` whether the page is visible, each time it is hidden or shown, for the page's life.
pub fn on_visibility(changed: impl Fn(bool) + 'static) {
    let listener = Closure::<dyn Fn()>::new(move || changed(!document().hidden())).into_js_value();
    _ = document().add_event_listener_with_callback("visibilitychange", listener.unchecked_ref());
}
