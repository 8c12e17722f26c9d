use leptos::prelude::*;

use crate::platform::focus;
use crate::text::Text;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Dialog {
    Challenges,
    Editor,
    More,
    Wardrobe,
    Lobby,
    Records,
    Phone,
    Settings,
}

impl Dialog {
    pub fn title(self, text: &Text) -> &'static str {
        match self {
            Self::Challenges => text.challenges.name,
            Self::Editor => text.challenges.editor,
            Self::More => text.more,
            Self::Wardrobe => text.wardrobe,
            Self::Lobby => text.friends,
            Self::Records => text.records,
            Self::Phone => text.use_phone,
            Self::Settings => text.settings,
        }
    }
}

/// The dialog that the player has opened, as context.
#[derive(Clone, Copy, Default)]
pub struct OpenDialog(RwSignal<Option<Dialog>>);

impl OpenDialog {
    pub fn get(self) -> Option<Dialog> {
        self.0.get()
    }

    pub fn show(self, dialog: Dialog) {
        self.set(Some(dialog));
    }

    pub fn close(self) {
        self.set(None);
    }

    fn set(self, dialog: Option<Dialog>) {
        focus::leave_field();
        self.0.set(dialog);
    }
}
