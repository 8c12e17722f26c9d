use js_sys::Date;
use leptos::prelude::window;
use snake_session::platform::WallTime;
use web_sys::Performance;

/// Milliseconds on the steady clock that animations use too.
pub fn now() -> f64 {
    thread_local!(static CLOCK: Option<Performance> = window().performance());
    CLOCK.with(|clock| clock.as_ref().map_or(0.0, Performance::now))
}

pub fn wall_time() -> WallTime {
    let unix_ms = Date::now();
    WallTime {
        unix_ms: unix_ms as u64,
        offset_minutes: -Date::new(&unix_ms.into()).get_timezone_offset() as i32,
    }
}
