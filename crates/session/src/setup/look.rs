use snake_core::Classic;

use crate::choice::{Choice, choices};

choices! {
    View { Flat = "2d", Isometric = "3d" }
}

choices! {
    Language { English = "en", Chinese = "zh" }
}

impl View {
    pub fn other(self) -> Self {
        if self == Self::Flat {
            Self::Isometric
        } else {
            Self::Flat
        }
    }
}

choices! {
    /// Each is a block of variables in `style/themes.css`.
    Theme {
        Auto = "auto",
        Light = "light",
        Dark = "dark",
        Contrast = "contrast",
        Arcade = "arcade",
        Ladder = "ladder",
        Rush = "rush",
        Plain = "plain",
        Cube = "cube",
    }
}

impl Theme {
    /// A classic brings its own look, except to a player who needs high contrast.
    pub fn or_look_of(self, classic: Option<Classic>) -> Self {
        classic
            .filter(|_| self != Self::Contrast)
            .and_then(|classic| Self::from_id(classic.id()))
            .unwrap_or(self)
    }
}
