//! The languages that the game speaks, and which of them suits a player.

use fluent_langneg::{NegotiationStrategy, negotiate_languages};
use unic_langid::{CharacterDirection, LanguageIdentifier};

/// A language whose texts are in `locales/<id>.ftl`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language {
    /// What the address and the stored settings call it.
    pub id: &'static str,
    /// Its name in itself.
    pub name: &'static str,
    /// Its BCP 47 tag, and any others that would otherwise find a language of the same family.
    tags: &'static [&'static str],
}

impl Language {
    pub const ENGLISH: Self = Self::new("en", "English", &["en"]);

    pub const ALL: &[Self] = &[
        Self::ENGLISH,
        Self::new("de", "Deutsch", &["de"]),
        Self::new("es", "Español", &["es"]),
        Self::new("fr", "Français", &["fr"]),
        Self::new("pt", "Português (Brasil)", &["pt-BR"]),
        Self::new("ru", "Русский", &["ru"]),
        Self::new("ar", "العربية", &["ar"]),
        Self::new("ja", "日本語", &["ja"]),
        Self::new("zh", "简体中文", &["zh-CN", "zh-Hans"]),
        Self::new(
            "zh-hant",
            "繁體中文",
            &["zh-Hant", "zh-TW", "zh-HK", "zh-MO"],
        ),
    ];

    const fn new(id: &'static str, name: &'static str, tags: &'static [&'static str]) -> Self {
        Self { id, name, tags }
    }

    /// The language for the first of the `wanted` tags that has one.
    pub fn best_for(wanted: &[&str]) -> Option<Self> {
        let wanted = parsed(wanted);
        let offered = Vec::from_iter(Self::ALL.iter().flat_map(|language| parsed(language.tags)));
        let matches = negotiate_languages(&wanted, &offered, None, NegotiationStrategy::Lookup);
        let best = matches.first()?;
        let has_best = |language: &Self| parsed(language.tags).contains(best);
        Self::ALL.iter().copied().find(has_best)
    }

    /// The value for HTML's `lang`.
    pub fn tag(self) -> &'static str {
        self.tags[0]
    }

    pub fn is_right_to_left(self) -> bool {
        let tag: LanguageIdentifier = self.tag().parse().unwrap_or_default();
        tag.character_direction() == CharacterDirection::RTL
    }

    /// The value for HTML's `dir`.
    pub fn direction(self) -> &'static str {
        if self.is_right_to_left() {
            "rtl"
        } else {
            "ltr"
        }
    }
}

fn parsed(tags: &[&str]) -> Vec<LanguageIdentifier> {
    tags.iter().filter_map(|tag| tag.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use super::Language;

    #[test]
    fn the_first_tag_that_has_a_language_decides() {
        for (wanted, id) in [
            ("ko zh-CN en", Some("zh")),
            ("en-GB de", Some("en")),
            ("de-AT en", Some("de")),
            ("es-419", Some("es")),
            ("pt", Some("pt")),
            ("pt-PT", Some("pt")),
            ("PT_br", Some("pt")),
            ("zh", Some("zh")),
            ("zh-SG", Some("zh")),
            ("zh-Hans-HK", Some("zh")),
            ("zh-TW zh", Some("zh-hant")),
            ("zh-HK", Some("zh-hant")),
            ("zh-Hant-SG", Some("zh-hant")),
            ("not/a/tag ar-EG", Some("ar")),
            ("ko nl", None),
            ("und", None),
            ("", None),
        ] {
            let found = Language::best_for(&Vec::from_iter(wanted.split(' ')));
            assert_eq!(found.map(|language| language.id), id, "{wanted}");
        }
    }

    #[test]
    fn each_language_is_found_by_its_id_and_by_its_tag() {
        for &language in Language::ALL {
            assert_eq!(Language::best_for(&[language.id]), Some(language));
            assert_eq!(Language::best_for(&[language.tag()]), Some(language));
        }
    }
}
