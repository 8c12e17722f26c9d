use js_sys::Date;
use leptos::prelude::window;
use snake_session::platform::WallTime;

/// Milliseconds on the steady clock that animations use too.
pub fn now() -> f64 {
    window()
        .performance()
        .map_or(0.0, |performance| performance.now())
}

pub fn wall_time() -> WallTime {
    let unix_ms = Date::now();
    WallTime {
        unix_ms: unix_ms as u64,
        offset_minutes: -Date::new(&unix_ms.into()).get_timezone_offset() as i32,
    }
}
