use leptos::prelude::window;
use snake_session::choice::Choice;
use snake_session::setup::{Language, Settings};
use snake_session::{Host, Moment, Name, Storage};

use crate::platform::storage::Area;
use crate::platform::{device, time};
use crate::text::text_of;

/// What the session asks of the world.
pub struct Browser;

impl Host for Browser {
    fn steady_ms(&self) -> f64 {
        time::now()
    }

    fn moment(&self) -> Moment {
        time::moment()
    }

    fn random_seed(&self) -> u64 {
        u64::from_le_bytes(device::random_bytes())
    }

    fn random_id(&self) -> u128 {
        u128::from_le_bytes(device::random_bytes())
    }

    fn tab_storage(&self) -> &dyn Storage {
        &Area::Session
    }

    fn spell(&self, name: &Name, settings: &Settings) -> String {
        text_of(settings.language.unwrap_or_else(browsers_language)).name(name)
    }
}

pub fn browsers_language() -> Language {
    let tag = window().navigator().language().unwrap_or_default();
    (tag.split('-').next().and_then(Language::from_id)).unwrap_or_default()
}
