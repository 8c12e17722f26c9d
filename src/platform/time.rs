use js_sys::Date;
use leptos::prelude::window;
use snake_session::Moment;
use wasm_bindgen::JsValue;

const DAY_MS: f64 = 86_400_000.0;

/// Milliseconds on the steady clock that animations use too.
pub fn now() -> f64 {
    window()
        .performance()
        .map_or(0.0, |performance| performance.now())
}

pub fn moment() -> Moment {
    let unix_ms = Date::now();
    Moment {
        unix_ms: unix_ms as u64,
        offset_minutes: -Date::new(&unix_ms.into()).get_timezone_offset() as i32,
    }
}

/// A day as `2026-12-25`.
pub fn iso_date(day: u32) -> String {
    let date = Date::new(&(f64::from(day) * DAY_MS).into());
    let (year, month) = (date.get_utc_full_year(), date.get_utc_month() + 1);
    format!("{year}-{month:02}-{:02}", date.get_utc_date())
}

/// The date of a moment, in the player's time zone and the given language.
pub fn local_date(unix_ms: u64, language_tag: &str) -> String {
    Date::new(&(unix_ms as f64).into())
        .to_locale_date_string(language_tag, &JsValue::UNDEFINED)
        .into()
}
