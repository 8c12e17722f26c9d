use std::sync::Arc;

use leptos::prelude::*;
use snake_session::platform::{Platform, Storage, WallTime};
use snake_session::settings::PlayerName;

use crate::app_signal::AppSignal;
use crate::platform::storage::StorageArea;
use crate::platform::{device, time};
use crate::text::Text;

/// The browser's implementation of what the session needs from its platform.
pub struct BrowserPlatform {
    pub text: AppSignal<Arc<Text>>,
}

impl Platform for BrowserPlatform {
    fn steady_ms(&self) -> f64 {
        time::now()
    }

    fn wall_time(&self) -> WallTime {
        time::wall_time()
    }

    fn random_seed(&self) -> u64 {
        u64::from_le_bytes(device::random_bytes())
    }

    fn random_id(&self) -> u128 {
        u128::from_le_bytes(device::random_bytes())
    }

    fn tab_storage(&self) -> &dyn Storage {
        &StorageArea::Session
    }

    fn display_name(&self, name: &PlayerName) -> String {
        self.text.read_untracked().name(name)
    }
}
