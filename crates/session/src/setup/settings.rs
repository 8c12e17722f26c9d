use serde::{Deserialize, Serialize};
use snake_core::{Direction, Pace};

use super::game::Setup;
use super::key_caps::KeyCaps;
use super::keys::Keys;
use super::look::{Language, Theme, View};
use crate::choice::spelled;

/// Every choice that is remembered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub setup: Setup,
    /// The custom pace that was last in use, to come back to.
    #[serde(with = "spelled")]
    pub last_custom_pace: Option<Pace>,
    #[serde(with = "spelled")]
    pub view: View,
    #[serde(with = "spelled")]
    pub theme: Theme,
    /// `None` follows the browser.
    #[serde(with = "spelled")]
    pub language: Option<Language>,
    pub sound: bool,
    pub smooth: bool,
    pub dash: bool,
    pub touch_pad: bool,
    pub keys: Keys,
    pub key_caps: KeyCaps,
    /// What this device is called when it is the gamepad.
    pub name: String,
}

impl Settings {
    /// What is printed on the key that steers this way.
    pub fn cap(&self, set: usize, direction: Direction) -> String {
        self.key_caps.of(self.keys.code(set, direction))
    }

    /// Changes the next game. A custom pace that the change lets go of is remembered.
    pub fn change_setup(&mut self, change: impl FnOnce(&mut Setup)) {
        self.last_custom_pace = self.setup.custom_pace.or(self.last_custom_pace);
        change(&mut self.setup);
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            setup: Setup::default(),
            last_custom_pace: None,
            view: View::default(),
            theme: Theme::default(),
            language: None,
            sound: true,
            smooth: true,
            dash: true,
            touch_pad: false,
            keys: Keys::default(),
            key_caps: KeyCaps::default(),
            name: String::new(),
        }
    }
}
