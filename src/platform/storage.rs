//! Web Storage, through web-sys: gloo-storage throws where a player has blocked it.

use leptos::prelude::window;
use snake_session::{Refused, Storage};

#[derive(Clone, Copy)]
pub enum Area {
    /// Shared by every tab, and kept.
    Local,
    /// This tab's own. It survives a reload.
    Session,
}

impl Area {
    fn open(self) -> Result<web_sys::Storage, Refused> {
        let storage = match self {
            Self::Local => window().local_storage(),
            Self::Session => window().session_storage(),
        };
        storage.ok().flatten().ok_or(Refused)
    }
}

impl Storage for Area {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        self.open()?.get_item(key).map_err(|_| Refused)
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refused> {
        self.open()?.set_item(key, value).map_err(|_| Refused)
    }

    fn remove(&self, key: &str) {
        _ = self.open().map(|storage| storage.remove_item(key));
    }

    fn keys(&self) -> Vec<String> {
        let Ok(storage) = self.open() else {
            return Vec::new();
        };
        (0..).map_while(|index| storage.key(index).ok()?).collect()
    }
}

/// Asks the browser not to clear this site's data when it runs short of room.
pub fn ask_to_persist() {
    if let Ok(request) = window().navigator().storage().persist() {
        leptos::task::spawn_local(async { _ = request.await });
    }
}
