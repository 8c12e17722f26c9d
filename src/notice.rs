//! Things the player should be told, each at most once at a time.

use leptos::prelude::*;
use snake_core::ReplayError;

use crate::text::Text;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadParameter {
        name: &'static str,
        value: String,
        allowed: String,
    },
    /// The first parameter is ignored because of the second.
    Conflict(&'static str, &'static str),
    BadReplay(ReplayError),
    CannotSave,
    Unreadable,
    NewerData,
    GamepadUnplugged,
}

impl Notice {
    pub fn message(&self, text: &Text) -> String {
        match self {
            Self::BadParameter {
                name,
                value,
                allowed,
            } => (text.bad_parameter)(name, value, allowed),
            Self::Conflict(ignored, because) => (text.conflict)(ignored, because),
            Self::BadReplay(ReplayError::Newer) => text.replay_newer.into(),
            Self::BadReplay(ReplayError::TooLong) => text.replay_too_long.into(),
            Self::BadReplay(_) => text.replay_damaged.into(),
            Self::CannotSave => text.cannot_save.into(),
            Self::Unreadable => text.unreadable.into(),
            Self::NewerData => text.newer_data.into(),
            Self::GamepadUnplugged => text.gamepad_unplugged.into(),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Notices {
    pub showing: RwSignal<Vec<Notice>>,
    said_once: RwSignal<Vec<Notice>>,
}

impl Notices {
    pub fn say(self, notice: Notice) {
        if !self.showing.read_untracked().contains(&notice) {
            self.showing.write().push(notice);
        }
    }

    /// For a fault that would otherwise come back after every game.
    pub fn say_once(self, notice: Notice) {
        if !self.said_once.read_untracked().contains(&notice) {
            self.said_once.write().push(notice.clone());
            self.say(notice);
        }
    }

    pub fn retract(self, notice: &Notice) {
        self.showing.write().retain(|shown| shown != notice);
    }

    pub fn dismiss(self) {
        self.showing.set(Vec::new());
    }
}
