//! The site's own files.

use leptos::prelude::window;
use leptos::task::spawn_local;
use wasm_bindgen::JsCast;
use web_sys::{AbortSignal, Cache, RequestInit, Response, Url};

const TIMEOUT_MS: u32 = 20_000;

/// The text of the file at `path` beside the page, or `None` if it cannot be had.
pub async fn fetch_text(path: &str) -> Option<String> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(TIMEOUT_MS)));
    let response: Response = window()
        .fetch_with_str_and_init(path, &options)
        .await
        .ok()?
        .unchecked_into();
    let text = response.ok().then(|| response.text().ok())??;
    text.await.ok()?.as_string()
}

/// Adds a file to the cache that `sw.js` answers from. There is none over plain http, or where
/// storage is blocked.
pub fn keep_for_offline_play(path: String, text: &str) {
    let file = Response::new_with_opt_str(Some(text));
    let keep = async move {
        let folder = Url::new_with_base("./", &window().location().href().ok()?).ok()?;
        let caches = window().caches().ok().filter(|caches| caches.is_object())?;
        let cache = caches
            .open(&format!("snake releases {}", folder.href()))
            .await
            .ok()?;
        cache
            .unchecked_into::<Cache>()
            .put_with_str(&path, &file.ok()?)
            .await
            .ok()
    };
    spawn_local(async { _ = keep.await });
}
