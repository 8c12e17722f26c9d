//! One language's messages, with English behind them.

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::Memoizable;
use intl_memoizer::concurrent::IntlLangMemoizer;
use snake_languages::Language;
use unic_langid::LanguageIdentifier;

use super::argument::Argument;
use crate::platform::locale::Locale;

const ENGLISH: &str = include_str!(concat!(env!("OUT_DIR"), "/en.ftl"));

const LEFT_TO_RIGHT_ISOLATE: char = '\u{2066}';
const FIRST_STRONG_ISOLATE: char = '\u{2068}';
const END_OF_ISOLATE: char = '\u{2069}';

pub struct Text {
    pub language: Language,
    pub locale: Locale,
    /// The first bundle that has a message gives it.
    bundles: Vec<FluentBundle<FluentResource>>,
}

impl Text {
    pub fn english() -> Self {
        let locale = Locale::of_player(Language::ENGLISH.tag());
        Self {
            language: Language::ENGLISH,
            bundles: Vec::from_iter(bundle(&locale, ENGLISH)),
            locale,
        }
    }

    /// `None` if `source` is not Fluent, as when a network sends its sign-in page instead.
    pub fn translated(language: Language, source: &str) -> Option<Self> {
        let locale = Locale::of_player(language.tag());
        let mut bundles = Self::english().bundles;
        bundles.insert(0, bundle(&locale, source)?);
        Some(Self {
            language,
            locale,
            bundles,
        })
    }

    /// A message without placeholders.
    pub fn get(&self, key: &str) -> String {
        self.format(key, &[])
    }

    /// A message with its placeholders filled in: `t.format("party-seat", &[("number", &2)])`.
    pub fn format(&self, key: &str, arguments: &[(&str, &dyn Argument)]) -> String {
        let mut values = FluentArgs::new();
        for &(name, argument) in arguments {
            match argument.value() {
                FluentValue::String(words) => {
                    values.set(name, FluentValue::from(self.isolated(&words)))
                }
                number => values.set(name, number),
            }
        }
        let format = |bundle: &FluentBundle<_>| {
            let (pattern, mut errors) = (bundle.get_message(key)?.value()?, Vec::new());
            let message = bundle.format_pattern(pattern, Some(&values), &mut errors);
            errors.is_empty().then(|| message.into_owned())
        };
        self.bundles
            .iter()
            .find_map(format)
            .unwrap_or_else(|| key.into())
    }

    pub fn number(&self, number: u32) -> String {
        self.locale.number(number.into())
    }

    /// `words`, marked so that their direction cannot reorder the line round them. The marks are
    /// invisible but get copied, so they are left out where everything runs left to right.
    pub fn isolated(&self, words: &str) -> String {
        if words.contains(can_turn_a_line) {
            format!("{FIRST_STRONG_ISOLATE}{words}{END_OF_ISOLATE}")
        } else if self.language.is_right_to_left() {
            format!("{LEFT_TO_RIGHT_ISOLATE}{words}{END_OF_ISOLATE}")
        } else {
            words.into()
        }
    }
}

/// Whether this is in a right-to-left script's block, or is a control that sets a direction.
fn can_turn_a_line(letter: char) -> bool {
    matches!(
        letter as u32,
        0x590..=0x8ff | 0x200f | 0x202a..=0x202e | 0x2066..=0x2069 | 0xfb1d..=0xfdff | 0xfe70..=0xfefc | 0x1e800..=0x1efff
    )
}

fn bundle(locale: &Locale, source: &str) -> Option<FluentBundle<FluentResource>> {
    let mut bundle = FluentBundle::new_concurrent(vec![locale.0.parse().unwrap_or_default()]);
    bundle.add_resource_overriding(FluentResource::try_new(source.into()).ok()?);
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(write_number));
    Some(bundle)
}

/// Fluent leaves the writing of numbers to its user.
fn write_number(value: &FluentValue, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else {
        return None;
    };
    memoizer
        .with_try_get((), |locale: &Locale| locale.number(number.value))
        .ok()
}

/// This is how a formatter learns its bundle's locale.
impl Memoizable for Locale {
    type Args = ();
    type Error = ();

    fn construct(tag: LanguageIdentifier, (): ()) -> Result<Self, ()> {
        Ok(Self(tag.to_string()))
    }
}
