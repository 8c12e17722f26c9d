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

/// Asks the browser not to clear this site's data when it runs short of room. Firefox passes the
/// question on to the player.
pub fn ask_once_to_persist() {
    // Of this browser alone, and so not among the keys that are exported.
    const HAS_ASKED: &str = "snake-asked-to-persist";
    if Area::Local.get(HAS_ASKED) == Ok(None)
        && Area::Local.set(HAS_ASKED, "").is_ok()
        && let Ok(request) = window().navigator().storage().persist()
    {
        leptos::task::spawn_local(async { _ = request.await });
    }
}
