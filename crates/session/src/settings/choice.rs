//! Values picked from a fixed list, which addresses, storage and `<select>` all know by one id.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use snake_core::{Classic, Difficulty, Direction, FoodCount, Twist};
use snake_languages::Language;

pub trait Choice: Copy + PartialEq + Send + Sync + 'static {
    const ALL: &[Self];

    fn id(self) -> &'static str;

    fn from_id(id: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|choice| choice.id() == id)
    }
}

/// Declares an enum of choices with their ids. The first is the default.
macro_rules! choices {
    ($(#[$doc:meta])* $name:ident { $first:ident = $first_id:literal $(, $rest:ident = $id:literal)* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
        pub enum $name { #[default] $first, $($rest),* }

        impl $crate::settings::Choice for $name {
            const ALL: &[Self] = &[Self::$first, $(Self::$rest),*];

            fn id(self) -> &'static str {
                match self { Self::$first => $first_id, $(Self::$rest => $id),* }
            }
        }
    };
}
pub(crate) use choices;

macro_rules! core_choices {
    ($($name:ident),*) => {$(
        impl Choice for $name {
            const ALL: &[Self] = $name::ALL;

            fn id(self) -> &'static str {
                $name::id(self)
            }
        }
    )*};
}
core_choices!(Classic, Difficulty, Twist);

impl Choice for FoodCount {
    const ALL: &[Self] = FoodCount::ALL;

    fn id(self) -> &'static str {
        match self {
            Self::Three => "3",
            Self::Five => "5",
            _ => "1",
        }
    }
}

impl Choice for Language {
    const ALL: &[Self] = Language::ALL;

    fn id(self) -> &'static str {
        self.id
    }
}

impl Choice for Direction {
    const ALL: &[Self] = &Direction::ALL;

    fn id(self) -> &'static str {
        ["up", "right", "down", "left"][self as usize]
    }
}

/// A value that is stored as the same text that a player would write in an address.
pub trait AsText: Sized {
    fn to_text(&self) -> String;
    fn from_text(text: &str) -> Option<Self>;
}

impl<T: Choice> AsText for T {
    fn to_text(&self) -> String {
        self.id().to_owned()
    }

    fn from_text(text: &str) -> Option<Self> {
        T::from_id(text)
    }
}

/// `None` is spelled as the empty text.
impl<T: AsText> AsText for Option<T> {
    fn to_text(&self) -> String {
        self.as_ref().map(T::to_text).unwrap_or_default()
    }

    fn from_text(text: &str) -> Option<Self> {
        if text.is_empty() {
            Some(None)
        } else {
            T::from_text(text).map(Some)
        }
    }
}

/// Stores an [`AsText`] value as its text, for `#[serde(with = "as_text")]`.
pub(crate) mod as_text {
    use super::{AsText, Deserialize, Deserializer, Error, Serialize, Serializer};

    pub fn serialize<S: Serializer>(value: &impl AsText, serializer: S) -> Result<S::Ok, S::Error> {
        value.to_text().serialize(serializer)
    }

    pub fn deserialize<'de, T: AsText, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<T, D::Error> {
        T::from_text(&String::deserialize(deserializer)?)
            .ok_or_else(|| Error::custom("unknown value"))
    }
}
