//! What each choice in a list is called.

use snake_core::{Classic, Difficulty, FoodCount, Twist};
use snake_session::choice::Choice;
use snake_session::setup::{Language, Skin, Snack, Theme};

use super::table::Text;
use super::{chinese, english};

pub fn text_of(language: Language) -> &'static Text {
    match language {
        Language::English => &english::TEXT,
        Language::Chinese => &chinese::TEXT,
    }
}

pub trait Named: Choice {
    fn name(self, text: &Text) -> &'static str;

    /// This choice's entry in a list that follows the order of `ALL`.
    fn entry(self, list: &[&'static str]) -> Option<&'static str> {
        list.get(Self::ALL.iter().position(|&choice| choice == self)?)
            .copied()
    }
}

macro_rules! named_by_list {
    ($($choice:ty => $list:ident),*) => {$(
        impl Named for $choice {
            fn name(self, text: &Text) -> &'static str {
                self.entry(&text.$list).unwrap_or_default()
            }
        }
    )*};
}
named_by_list!(Difficulty => difficulties, Classic => classics, Twist => twists, Skin => skins, Snack => snacks);

impl Named for Theme {
    fn name(self, text: &Text) -> &'static str {
        let of_classic = || Classic::from_id(self.id()).map(|classic| classic.name(text));
        self.entry(&text.plain_themes)
            .or_else(of_classic)
            .unwrap_or_default()
    }
}

impl Named for Language {
    /// Always in the language itself, so that a lost reader finds theirs.
    fn name(self, _: &Text) -> &'static str {
        text_of(self).language_name
    }
}

impl Named for FoodCount {
    fn name(self, _: &Text) -> &'static str {
        self.id()
    }
}
