//! Line icons, each one path on a 24×24 grid.

use leptos::prelude::*;

pub const PLAY: &str = "M8 5v14l11-7z";
pub const PAUSE: &str = "M8.5 5v14M15.5 5v14";
pub const RESTART: &str = "M4.5 14a8 8 0 1 0 1.8-7.5L4 9m0-5v5h5";
pub const EXIT: &str = "M10 4H5v16h5m5-12 4 4-4 4m4-4H10";
pub const CLOSE: &str = "m6 6 12 12M18 6 6 18";
pub const CUBE: &str = "m12 3 8 4.5v9L12 21l-8-4.5v-9zM4 7.5l8 4.5 8-4.5M12 12v9";
pub const SOUND: &str = "M4 9v6h3l5 4V5L7 9zm12 0a4 4 0 0 1 0 6m2.5-9a8 8 0 0 1 0 12";
pub const MUTED: &str = "M4 9v6h3l5 4V5L7 9zm12 .5 5 5m0-5-5 5";
pub const FULLSCREEN: &str = "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5";
pub const TROPHY: &str =
    "M7 4h10v6a5 5 0 0 1-10 0zm0 2H4c0 3 1 5 3 5m10-5h3c0 3-1 5-3 5m-5 4v5m-4 0h8";
pub const PHONE: &str =
    "M9 3h6a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H9a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zm2.5 14.5h1";
pub const PEOPLE: &str =
    "M9 5a3 3 0 1 0 .01 0zM3 19c0-7 12-7 12 0m1-13.5a3 3 0 0 1 0 5.5m2 3c2 1 3 2.5 3 5";
pub const CHECK: &str = "m5 12 5 5 9-10";
pub const SETTINGS: &str =
    "M4 7h8m5 0h3M4 17h3m5 0h8M14.5 4.5a2.5 2.5 0 1 0 .01 0zm-5 10a2.5 2.5 0 1 0 .01 0z";
pub const PALETTE: &str =
    "M12 3a9 9 0 0 0 0 18c3 0 1-4 3-5s6 1 6-4a9 9 0 0 0-9-9zM7.5 12h.01M10 7.5h.01M15.5 8.5h.01";
pub const GLOBE: &str = "M12 3a9 9 0 1 0 .01 0zM3 12h18M12 3c-5.5 5-5.5 13 0 18 5.5-5 5.5-13 0-18";
pub const EYE: &str = "M2.5 12c5-9 14-9 19 0-5 9-14 9-19 0zM12 9.5a2.5 2.5 0 1 0 .01 0z";
pub const FLAG: &str = "M6 21V4h13l-3 4.5 3 4.5H6";
pub const COPY: &str = "M9 9h11v11H9zM5 15H4V4h11v1";
pub const SHARE: &str = "M12 14V3M8 7l4-4 4 4M7 10H5v11h14V10h-2";
pub const DOWNLOAD: &str = "M12 4v11m-4-4 4 4 4-4M5 16v4h14v-4";
pub const UPLOAD: &str = "M12 15V4M8 8l4-4 4 4M5 16v4h14v-4";
pub const STEP_BACK: &str = "M6 6v12M18 6l-7 6 7 6";
pub const STEP_FORWARD: &str = "M18 6v12M6 6l7 6-7 6";
pub const PENCIL: &str = "m4 20 1-5L16 4l4 4L9 19zm9.5-13.5 4 4";
pub const UNDO: &str = "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4";
pub const BULB: &str = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zm1 4h4";
pub const QUESTION: &str = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.3 9.5a2.7 2.7 0 1 1 3.9 2.4c-.8.4-1.2.9-1.2 1.8M12 17h.01";
pub const REDO: &str = "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h4";
pub const CHEVRON_LEFT: &str = "m15 6-6 6 6 6";
pub const CHEVRON_RIGHT: &str = "m9 6 6 6-6 6";
pub const CHEVRON_UP: &str = "m6 15 6-6 6 6";

#[component]
pub fn Icon(#[prop(into)] path: Signal<&'static str>) -> impl IntoView {
    view! {
        <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
            <path d=path />
        </svg>
    }
}
