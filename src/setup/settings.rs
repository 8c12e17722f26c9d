use serde::{Deserialize, Serialize};

use super::{Keys, Setup, Theme, View};
use crate::choice::spelled;
use crate::text::Language;

/// Every choice that is remembered.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub setup: Setup,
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
    /// What this device is called when it is the gamepad.
    pub name: String,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            setup: Setup::default(),
            view: View::default(),
            theme: Theme::default(),
            language: None,
            sound: true,
            smooth: true,
            dash: true,
            touch_pad: false,
            keys: Keys::default(),
            name: String::new(),
        }
    }
}
