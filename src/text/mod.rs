//! Everything the page says. The words are in `locales/`, and this folder picks and fills them in.

mod argument;
mod complaints;
mod editor;
mod figures;
mod games;
mod messages;
mod named;
mod names;
mod narration;
mod puzzles;
#[cfg(test)]
mod tests;

pub use figures::{clock_time, exact_time, time_gap};
pub use messages::Text;
pub use named::{Explained, Named};

use std::sync::Arc;

use leptos::prelude::*;

use crate::app_signal::AppSignal;

/// The texts of the language in use.
pub fn use_text() -> AppSignal<Arc<Text>> {
    expect_context()
}

/// A text that follows the language, by its key in `locales/en.ftl`: `tr("button-start")`.
pub fn tr(key: &'static str) -> Signal<String> {
    tr_with(move |t| t.get(key))
}

/// A number as the player's locale writes it.
pub fn tr_number(number: u32) -> Signal<String> {
    tr_with(move |t| t.number(number))
}

/// A text that follows the language and is put together from values, or from other signals.
pub fn tr_with(write: impl Fn(&Text) -> String + Send + Sync + 'static) -> Signal<String> {
    derive(Box::new(write))
}

/// A signal of the string that `write` makes. The closure is boxed so that the signal's code is
/// compiled once and not for every closure.
fn derive(write: Box<dyn Fn(&Text) -> String + Send + Sync>) -> Signal<String> {
    let text = use_text();
    Signal::derive(move || write(&text.get()))
}

/// Sentences as a paragraph. A full-width stop brings its own space.
pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    let mut paragraph = String::new();
    for sentence in sentences
        .into_iter()
        .filter(|sentence| !sentence.is_empty())
    {
        if !paragraph.is_empty() && !paragraph.ends_with(['。', '！', '？']) {
            paragraph.push(' ');
        }
        paragraph += &sentence;
    }
    paragraph
}
