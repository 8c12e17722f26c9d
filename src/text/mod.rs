//! Everything the page says. Each language fills in the same struct, so a missing string fails the build.

mod chinese;
mod english;
mod names;
mod table;

use leptos::prelude::*;

pub use names::Named;
pub use table::Text;

use crate::choice::choices;
use crate::platform::device;
use crate::reactive::{context, derive};

choices! {
    Language { English = "en", Chinese = "zh" }
}

impl Language {
    pub fn of_browser() -> Self {
        if device::language().starts_with("zh") {
            Self::Chinese
        } else {
            Self::English
        }
    }

    /// The value for `<html lang>`.
    pub fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }

    pub fn text(self) -> &'static Text {
        match self {
            Self::English => &english::TEXT,
            Self::Chinese => &chinese::TEXT,
        }
    }
}

/// The language in use, as context.
pub fn language() -> Memo<Language> {
    context()
}

/// One fixed string that follows the language: `tr(|t| t.start)`.
pub fn tr(pick: fn(&Text) -> &'static str) -> Signal<String> {
    compose(move |text| pick(text).to_owned())
}

/// A string that follows the language and any signal that `write` reads.
pub fn compose(write: impl Fn(&'static Text) -> String + Send + Sync + 'static) -> Signal<String> {
    // Boxed for the same reason as in `crate::reactive`.
    fn boxed(write: Box<dyn Fn(&'static Text) -> String + Send + Sync>) -> Signal<String> {
        let language = language();
        derive(move || write(language.get().text()))
    }
    boxed(Box::new(write))
}

/// A number as text that follows any signal that `value` reads.
pub fn number(value: impl Fn() -> u32 + Send + Sync + 'static) -> Signal<String> {
    compose(move |_| value().to_string())
}

/// A duration as `m:ss`.
pub fn clock_time(ms: u32) -> String {
    format!("{}:{:02}", ms / 60_000, ms / 1000 % 60)
}
