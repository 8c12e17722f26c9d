use leptos::prelude::window;
use web_sys::Storage;

#[derive(Clone, Copy)]
pub enum Area {
    /// Shared by every tab, and kept.
    Local,
    /// This tab's own. It survives a reload.
    Session,
}

/// Storage is blocked or full.
pub struct Refused;

impl Area {
    fn open(self) -> Result<Storage, Refused> {
        let storage = match self {
            Self::Local => window().local_storage(),
            Self::Session => window().session_storage(),
        };
        storage.ok().flatten().ok_or(Refused)
    }

    pub fn get(self, key: &str) -> Result<Option<String>, Refused> {
        self.open()?.get_item(key).map_err(|_| Refused)
    }

    pub fn set(self, key: &str, value: &str) -> Result<(), Refused> {
        self.open()?.set_item(key, value).map_err(|_| Refused)
    }

    pub fn remove(self, key: &str) {
        _ = self.open().map(|storage| storage.remove_item(key));
    }
}
