//! The browser's languages, and the site's files for them.

use std::sync::LazyLock;

use leptos::prelude::{document, window};
use snake_languages::Language;

use super::site;

/// The first language in the browser's list that the game speaks, or else English.
pub fn preferred() -> Language {
    static PREFERRED: LazyLock<Language> = LazyLock::new(|| {
        let tags = window().navigator().languages();
        let tags = Vec::from_iter(tags.iter().filter_map(|tag| tag.as_string()));
        Language::best_for(&Vec::from_iter(tags.iter().map(String::as_str)))
            .unwrap_or(Language::ENGLISH)
    });
    *PREFERRED
}

/// The language that `boot.js` has fetched beside the wasm, with its file's text.
pub fn fetched_at_start() -> Option<(Language, String)> {
    let link = document().get_element_by_id("first-language")?;
    let language = Language::best_for(&[&link.get_attribute("hreflang")?])?;
    Some((language, link.get_attribute("data-text")?))
}

/// The text of a language's file, or `None` if it cannot be had.
pub async fn fetch(language: Language) -> Option<String> {
    site::fetch_text(&address(language)?).await
}

pub fn keep_for_offline_play(language: Language, text: &str) {
    if let Some(address) = address(language) {
        site::keep_for_offline_play(address, text);
    }
}

/// The build lists each file in the page, with its version.
fn address(language: Language) -> Option<String> {
    let selector = format!("link[rel=language][hreflang={}]", language.tag());
    document()
        .query_selector(&selector)
        .ok()??
        .get_attribute("href")
}
