//! What each choice in a list is called.

use snake_core::{Classic, Difficulty, Direction, FoodCount, Twist};
use snake_session::editor::EditorTool;
use snake_session::progress::Medal;
use snake_session::settings::{Choice, FoodSkin, Language, ScanPace, Skin, SteeringStyle, Theme};

use super::Text;

pub trait Named: Choice {
    fn name(self, text: &Text) -> String;
}

/// A choice with a sentence that explains it.
pub trait Explained: Named {
    fn note(self, text: &Text) -> String;
}

/// Names each of these choices by the message `<prefix>-<its id>`.
macro_rules! named {
    ($($choice:ty: $prefix:literal),*) => {$(
        impl Named for $choice {
            fn name(self, text: &Text) -> String {
                text.of_choice($prefix, self.id())
            }
        }
    )*};
}

/// Names these too, and explains each by the message `<prefix>-<its id>-note`.
macro_rules! explained {
    ($($choice:ty: $prefix:literal),*) => {$(
        named!($choice: $prefix);

        impl Explained for $choice {
            fn note(self, text: &Text) -> String {
                text.of_choice($prefix, &[self.id(), "note"].join("-"))
            }
        }
    )*};
}

named!(Difficulty: "difficulty", Direction: "direction", FoodSkin: "food", Medal: "medal", Skin: "skin");
explained!(Classic: "classic", EditorTool: "tool", SteeringStyle: "steering", Twist: "twist");

impl Text {
    pub(super) fn of_choice(&self, prefix: &str, id: &str) -> String {
        self.get(&[prefix, id].join("-"))
    }
}

impl Named for FoodCount {
    fn name(self, text: &Text) -> String {
        text.number(self.get().into())
    }
}

impl Named for Language {
    fn name(self, _: &Text) -> String {
        self.name.into()
    }
}

impl Named for ScanPace {
    fn name(self, text: &Text) -> String {
        text.format(
            "settings-seconds",
            &[("seconds", &(f64::from(self.ms()) / 1000.0))],
        )
    }
}

impl Named for Theme {
    fn name(self, text: &Text) -> String {
        let classic = Classic::from_id(self.id());
        text.of_choice(classic.map_or("theme", |_| "classic"), self.id())
    }
}
