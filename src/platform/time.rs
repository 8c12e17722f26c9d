use js_sys::Date;
use leptos::prelude::window;
use wasm_bindgen::JsValue;

const DAY_MS: f64 = 86_400_000.0;

/// Milliseconds on the steady clock that animations use too.
pub fn now() -> f64 {
    window()
        .performance()
        .map_or(0.0, |performance| performance.now())
}

pub fn unix_ms() -> u64 {
    Date::now() as u64
}

/// Whole UTC days since 1970-01-01.
pub fn today() -> u32 {
    (Date::now() / DAY_MS) as u32
}

/// A day as `2026-12-25`.
pub fn iso_date(day: u32) -> String {
    let json = Date::new(&(f64::from(day) * DAY_MS).into()).to_json();
    json.as_string()
        .unwrap_or_default()
        .chars()
        .take_while(|&c| c != 'T')
        .collect()
}

/// The date of a moment, in the player's time zone and the given language.
pub fn local_date(unix_ms: u64, language_tag: &str) -> String {
    Date::new(&(unix_ms as f64).into())
        .to_locale_date_string(language_tag, &JsValue::UNDEFINED)
        .into()
}
