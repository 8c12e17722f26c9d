//! A make-believe browser: tabs that share a storage, and a clock that only the test moves.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

use serde_json::Value;

use crate::platform::{Platform, Storage, StorageRefused, WallTime};
use crate::settings::PlayerName;

pub const DAY_MS: u64 = 86_400_000;
pub const HOUR_MS: u64 = DAY_MS / 24;
/// A Monday, at midnight UTC.
pub const MONDAY_MS: u64 = 20_815 * DAY_MS;

#[derive(Default)]
pub struct World {
    pub items: BTreeMap<String, String>,
    /// How many bytes storage holds, if there is a limit.
    pub quota: Option<usize>,
    pub is_blocked: bool,
    steady_ms: Rc<Cell<f64>>,
    pub unix_ms: u64,
    pub offset_minutes: i32,
    draws: u64,
}

impl World {
    fn bytes_used(&self) -> usize {
        self.items.values().map(String::len).sum()
    }
}

#[derive(Clone)]
pub struct Browser(pub Rc<RefCell<World>>);

impl Browser {
    /// The browser of somebody who has played before, and changed nothing.
    pub fn new(number: u64) -> Self {
        let browser = Self::unused(number);
        browser.put("snake.settings", r#"{"version":1,"data":{}}"#);
        browser
    }

    /// A browser with nothing stored. Browsers of different numbers draw different seeds.
    pub fn unused(number: u64) -> Self {
        Self(Rc::new(RefCell::new(World {
            unix_ms: MONDAY_MS,
            draws: number << 20,
            ..World::default()
        })))
    }

    /// Somebody else's browser, on the same clock.
    pub fn beside(&self, number: u64) -> Self {
        let other = Self::new(number);
        other.0.borrow_mut().steady_ms = self.0.borrow().steady_ms.clone();
        other
    }

    pub fn new_tab(&self) -> Window {
        Window {
            browser: self.clone(),
            tab_storage: Self::unused(0),
        }
    }

    pub fn put(&self, key: &str, text: impl ToString) {
        self.0
            .borrow_mut()
            .items
            .insert(key.into(), text.to_string());
    }

    pub fn json(&self, key: &str) -> Value {
        let text = self.get(key).unwrap();
        text.map_or(Value::Null, |text| serde_json::from_str(&text).unwrap())
    }

    /// Leaves no room for more than is stored now.
    pub fn fill_storage(&self) {
        let mut world = self.0.borrow_mut();
        world.quota = Some(world.bytes_used());
    }

    pub fn wait(&self, ms: f64) {
        self.0.borrow().steady_ms.update(|now| now + ms);
    }

    pub fn set_date(&self, unix_ms: u64) {
        self.0.borrow_mut().unix_ms = unix_ms;
    }

    pub fn steady_ms(&self) -> f64 {
        self.0.borrow().steady_ms.get()
    }

    pub fn wall_time(&self) -> WallTime {
        let world = self.0.borrow();
        WallTime {
            unix_ms: world.unix_ms,
            offset_minutes: world.offset_minutes,
        }
    }
}

/// A tab, whatever page it holds.
#[derive(Clone)]
pub struct Window {
    pub browser: Browser,
    tab_storage: Browser,
}

impl Platform for Window {
    fn steady_ms(&self) -> f64 {
        self.browser.steady_ms()
    }

    fn wall_time(&self) -> WallTime {
        self.browser.wall_time()
    }

    fn random_seed(&self) -> u64 {
        let mut world = self.browser.0.borrow_mut();
        world.draws += 1;
        world.draws
    }

    fn random_id(&self) -> u128 {
        self.random_seed().into()
    }

    fn tab_storage(&self) -> &dyn Storage {
        &self.tab_storage
    }

    fn display_name(&self, name: &PlayerName) -> String {
        format!("{name:?}")
    }
}

impl Storage for Browser {
    fn get(&self, key: &str) -> Result<Option<String>, StorageRefused> {
        let world = self.0.borrow();
        if world.is_blocked {
            return Err(StorageRefused);
        }
        Ok(world.items.get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), StorageRefused> {
        let replaced = self.get(key)?.unwrap_or_default();
        let needed = self.0.borrow().bytes_used() - replaced.len() + text.len();
        if self.0.borrow().quota.is_some_and(|quota| needed > quota) {
            return Err(StorageRefused);
        }
        self.put(key, text);
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.0.borrow_mut().items.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.0.borrow().items.keys().cloned().collect()
    }
}
