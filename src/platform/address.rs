//! The page's own address.

use js_sys::{Array, JsString};
use leptos::prelude::window;
use snake_session::setup::query;
use wasm_bindgen::JsValue;
use web_sys::{Url, UrlSearchParams};

use super::typing::tidy;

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
    url.replacen("http", "ws", 1)
}

pub fn link(kind: &str, code: &str) -> String {
    format!("{}#{kind}={code}", page())
}

/// The value in `#name=value`, without whatever a chat app has added after it.
pub fn fragment(name: &str) -> Option<String> {
    let fragment = window().location().hash().ok()?;
    let pairs = UrlSearchParams::new_with_str(fragment.strip_prefix('#')?).ok()?;
    let first = Array::from(&Array::from(&pairs).get(0));
    let value = String::from(JsString::from(first.get(1).as_string()?).normalize("NFKC"));
    let bare = value.split(['?', '#']).next()?;
    (tidy(&first.get(0).as_string()?) == name).then(|| bare.into())
}

/// Changes the address without loading anything or adding to the history.
pub fn set_fragment(fragment: &str) {
    let location = window().location();
    if let (Ok(history), Ok(search)) = (window().history(), location.search())
        && location.hash().is_ok_and(|hash| hash != fragment)
    {
        let address = format!("{}{search}{fragment}", page());
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&address));
    }
}

/// Sets or removes one query parameter, however it was typed, without loading anything.
pub fn replace_parameter(name: &str, value: Option<&str>) {
    let url = window().location().href().and_then(|href| Url::new(&href));
    let (Ok(url), Ok(history)) = (url, window().history()) else {
        return;
    };
    if query::find(&parameters(), name) != value.map(tidy).as_deref() {
        let typed = url
            .search_params()
            .keys()
            .into_iter()
            .flatten()
            .filter_map(|it| it.as_string());
        for key in typed.filter(|key| tidy(key) == name).collect::<Vec<_>>() {
            url.search_params().delete(&key);
        }
        value.inspect(|value| url.search_params().set(name, value));
        _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&url.href()));
    }
}

pub fn reload() {
    _ = window().location().reload();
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
