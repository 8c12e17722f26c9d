//! What the game's values are called.

use snake_core::{Cause, Classic, Difficulty, FoodCount, Rules, Twist};
use snake_protocol::{CloseReason, CodeError};

use super::{Language, Text};
use crate::choice::{Choice, Spelled};
use crate::setup::Theme;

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
named_by_list!(Difficulty => difficulties, Classic => classics, Twist => twists);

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
        self.text().language_name
    }
}

impl Named for FoodCount {
    fn name(self, _: &Text) -> &'static str {
        self.id()
    }
}

impl Text {
    /// The difficulty, or what stands in for it.
    pub fn pace_name(&self, rules: &Rules) -> &'static str {
        match (rules.difficulty(), rules.classic()) {
            (Some(difficulty), _) => difficulty.name(self),
            (None, Some(classic)) => classic.name(self),
            (None, None) => self.custom,
        }
    }

    /// What sets `rules` apart, other than the pace: "20×20", "Wrap", "3 foods".
    pub fn features(&self, rules: &Rules) -> Vec<String> {
        let size = format!("{}×{}", rules.size().cols(), rules.size().rows());
        if let Some(classic) = rules.classic() {
            return vec![classic.name(self).into(), size];
        }
        let mut features = vec![size];
        features.extend(rules.twists().iter().map(|twist| twist.name(self).into()));
        features.extend(
            (rules.food_count() != FoodCount::One).then(|| (self.foods)(rules.food_count().get())),
        );
        features.extend(rules.strict_tail().then(|| self.strict_tail.into()));
        features
    }

    /// A name that tells `rules` from any other.
    pub fn rules_name(&self, rules: &Rules) -> String {
        let mut parts = self.features(rules);
        match (rules.difficulty(), rules.classic()) {
            (Some(difficulty), _) => parts.insert(0, difficulty.name(self).into()),
            (None, Some(_)) => {}
            (None, None) => parts.insert(0, format!("{} {}", self.custom, rules.pace().spell())),
        }
        parts.join(" · ")
    }

    pub fn cause(&self, cause: Cause) -> &'static str {
        if cause == Cause::Wall {
            self.hit_wall
        } else {
            self.hit_itself
        }
    }

    pub fn code_error(&self, error: CodeError) -> String {
        match error {
            CodeError::Character(typed) => (self.code_character)(typed),
            _ => self.code_length.into(),
        }
    }

    pub fn refusal(&self, reason: CloseReason) -> String {
        match reason {
            CloseReason::NoRoom => self.no_room,
            CloseReason::Locked => self.room_locked,
            CloseReason::RoomFull => self.room_full,
            CloseReason::Removed | CloseReason::SeatGone => self.removed,
            CloseReason::Replaced => self.replaced,
            CloseReason::Idle => self.room_idle,
            _ if reason.should_retry() => self.relay_busy,
            _ => return (self.relay_refused)(reason.code()),
        }
        .into()
    }
}
