//! Everything the page says. Each language fills in the same struct, so a missing string fails the build.

mod challenges;
mod chinese;
mod complaints;
mod english;
mod named;
mod names;
mod rooms;
mod table;

use leptos::prelude::*;
use snake_session::setup::Language;

pub use named::Named;
pub use table::Text;

pub fn provide_language(language: Signal<Language>) {
    provide_context(Signal::derive(move || named::text_of(language.get())));
}

/// The strings of the language in use.
pub fn use_text() -> Signal<&'static Text> {
    expect_context()
}

/// A string that follows the language, and any other signal that `write` reads: `tr(|t| t.start)`.
pub fn tr<S: Into<String>>(
    write: impl Fn(&'static Text) -> S + Send + Sync + 'static,
) -> Signal<String> {
    let text = use_text();
    Signal::derive(move || write(text.get()).into())
}

/// A duration as `m:ss`.
pub fn clock_time(ms: u32) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}

/// A duration as `m:ss.mmm`.
pub fn exact_time(ms: u32) -> String {
    format!("{}.{:03}", clock_time(ms), ms % 1000)
}

/// How far ahead or behind, in seconds.
pub fn time_gap(ms: i64) -> String {
    let sign = ["▲ −", "±", "▼ +"][(ms.signum() + 1) as usize];
    format!("{sign}{}.{:02}", ms.abs() / 1000, ms.abs() % 1000 / 10)
}
