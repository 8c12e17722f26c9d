//! The page's own address.

use js_sys::Array;
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{Url, UrlSearchParams};

use super::typing::tidy;

const REPLAY_PREFIX: &str = "#replay=";

/// The query parameters in order, names and values [tidied](tidy).
pub fn parameters() -> Vec<(String, String)> {
    let search = window().location().search().unwrap_or_default();
    let pairs = UrlSearchParams::new_with_str(&search)
        .map(|pairs| Array::from(&pairs))
        .unwrap_or_default();
    let part =
        |pair: &JsValue, index| tidy(&Array::from(pair).get(index).as_string().unwrap_or_default());
    pairs
        .iter()
        .map(|pair| (part(&pair, 0), part(&pair, 1)))
        .collect()
}

/// The address without query or fragment.
pub fn page() -> String {
    let location = window().location();
    location.origin().unwrap_or_default() + &location.pathname().unwrap_or_default()
}

/// Whether the address leads here only from this very machine.
pub fn is_loopback() -> bool {
    let host = window().location().hostname().unwrap_or_default();
    ["localhost", "[::1]", "0.0.0.0"].contains(&host.as_str())
        || host.starts_with("127.")
        || host.ends_with(".localhost")
}

/// The WebSocket address of `path`, beside the page.
pub fn socket(path: &str) -> String {
    let url = Url::new_with_base(path, &page())
        .map(|url| url.href())
        .unwrap_or_default();
    ["ws", url.strip_prefix("http").unwrap_or_default()].concat()
}

pub fn replay_link(code: &str) -> String {
    [&page(), REPLAY_PREFIX, code].concat()
}

/// What follows `#replay=`, with the browser's escapes undone.
pub fn replay_code() -> Option<String> {
    let fragment = window().location().hash().ok()?;
    let (prefix, code) = fragment.split_at_checked(REPLAY_PREFIX.len())?;
    let decode = || {
        js_sys::decode_uri_component(code)
            .map(|code| code.normalize("NFKC").into())
            .unwrap_or_default()
    };
    prefix.eq_ignore_ascii_case(REPLAY_PREFIX).then(decode)
}

pub fn clear_fragment() {
    let location = window().location();
    if let (Ok(history), Ok(search), Ok(hash)) =
        (window().history(), location.search(), location.hash())
        && !hash.is_empty()
    {
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&(page() + &search)));
    }
}

/// Loads the page again with one query parameter changed.
pub fn set_parameter(name: &str, value: &str) {
    let location = window().location();
    if let Ok(parameters) = location
        .search()
        .and_then(|search| UrlSearchParams::new_with_str(&search))
    {
        parameters.set(name, value);
        _ = location.set_search(&String::from(parameters.to_string()));
    }
}
