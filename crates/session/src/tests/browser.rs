//! A make-believe browser: tabs that share a storage, and a clock that only the test moves.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use serde_json::Value;
use snake_core::{Bot, Direction};

use crate::{Control, Host, Intent, Moment, Phase, Refused, Session, Source, Storage};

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
    pub steady_ms: f64,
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

    /// Browsers of different numbers draw different seeds.
    pub fn unused(number: u64) -> Self {
        Self(Rc::new(RefCell::new(World {
            unix_ms: MONDAY_MS,
            draws: number << 20,
            ..World::default()
        })))
    }

    pub fn open(&self, query: &str) -> Tab {
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let parameters: Vec<_> = pairs
            .map(|(name, value)| (name.into(), value.into()))
            .collect();
        Tab {
            session: Session::open(self.clone(), self.clone(), &parameters, (1280, 640)),
            browser: self.clone(),
            wake_at: None,
            steers_with: Source::Arrows,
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
        self.0.borrow_mut().steady_ms += ms;
    }

    pub fn set_date(&self, unix_ms: u64) {
        self.0.borrow_mut().unix_ms = unix_ms;
    }

    /// The scores in the table that was played last, as a new tab finds them.
    pub fn table(&self) -> Vec<u32> {
        let tab = self.open("");
        let runs = tab.records().tables().first().map(|table| table.runs());
        runs.unwrap_or_default()
            .iter()
            .map(|run| run.score)
            .collect()
    }
}

impl Host for Browser {
    fn steady_ms(&self) -> f64 {
        self.0.borrow().steady_ms
    }

    fn moment(&self) -> Moment {
        let world = self.0.borrow();
        Moment {
            unix_ms: world.unix_ms,
            offset_minutes: world.offset_minutes,
        }
    }

    fn random_seed(&self) -> u64 {
        let mut world = self.0.borrow_mut();
        world.draws += 1;
        world.draws
    }

    fn random_id(&self) -> u128 {
        self.random_seed().into()
    }
}

impl Storage for Browser {
    fn get(&self, key: &str) -> Result<Option<String>, Refused> {
        let world = self.0.borrow();
        if world.is_blocked {
            return Err(Refused);
        }
        Ok(world.items.get(key).cloned())
    }

    fn set(&self, key: &str, text: &str) -> Result<(), Refused> {
        let replaced = self.get(key)?.unwrap_or_default();
        let needed = self.0.borrow().bytes_used() - replaced.len() + text.len();
        if self.0.borrow().quota.is_some_and(|quota| needed > quota) {
            return Err(Refused);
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

pub struct Tab {
    session: Session,
    browser: Browser,
    pub wake_at: Option<f64>,
    pub steers_with: Source,
}

impl Tab {
    pub fn send(&mut self, intent: Intent) -> &mut Self {
        self.wake_at = self.session.handle(intent).wake_at;
        self
    }

    pub fn control(&mut self, source: Source, control: Control) -> &mut Self {
        self.send(Intent::Control(source, control))
    }

    pub fn tap(&mut self, direction: Direction) -> &mut Self {
        let source = self.steers_with;
        self.control(source, Control::Press(direction))
            .control(source, Control::Release(direction))
    }

    /// Lets the clock run to the time that the session asked for.
    pub fn wake(&mut self) -> &mut Self {
        let due = self.wake_at.expect("the session wants waking");
        self.browser.wait((due - self.browser.steady_ms()).max(0.0));
        self.send(Intent::Wake)
    }

    /// Wakes it `late_ms` after the time that it asked for, and returns how long that took.
    pub fn wake_late(&mut self, late_ms: f64) -> f64 {
        let wait_ms = self.wake_at.unwrap() + late_ms - self.browser.steady_ms();
        self.browser.wait(wait_ms);
        self.send(Intent::Wake);
        wait_ms
    }

    /// The time until the next step, which is then taken.
    pub fn step_ms(&mut self) -> f64 {
        self.wake_late(0.0)
    }

    /// Lets this much time go by.
    pub fn advance(&mut self, ms: f64) -> &mut Self {
        let until = self.browser.steady_ms() + ms;
        while self.wake_at.is_some_and(|due| due <= until) {
            self.wake();
        }
        self.browser.wait(until - self.browser.steady_ms());
        self
    }

    /// Starts the menu's game, and takes one step to the right.
    pub fn set_off(&mut self) -> &mut Self {
        self.send(Intent::Start).tap(Direction::Right)
    }

    pub fn head(&self) -> (u8, u8) {
        let head = self.run().game().snakes()[0].head();
        (head.x(), head.y())
    }

    pub fn steps(&self) -> u32 {
        self.run().game().steps()
    }

    /// The code of the game that has just ended.
    pub fn code(&self) -> String {
        self.summary().unwrap().entry.replay.clone()
    }

    /// Takes one step toward the food.
    pub fn step_well(&mut self) {
        let was_waiting = self.wake_at.is_none();
        self.tap(Bot::new().steer(self.run().game(), 0));
        if !was_waiting {
            self.wake();
        }
    }

    pub fn eat_to(&mut self, score: u32) -> &mut Self {
        while self.run().score() < score {
            assert!(self.phase().is_live(), "{:?}", self.phase());
            self.step_well();
        }
        self
    }

    /// Takes the hands off the controls until the game ends.
    pub fn run_to_end(&mut self) -> &mut Self {
        if self.phase() == Phase::Ready {
            self.tap(Direction::Up);
        }
        while !self.phase().is_finished() {
            self.wake();
        }
        self
    }

    pub fn close(&mut self) {
        self.send(Intent::Closing);
    }

    pub fn wins(&self) -> [u8; 4] {
        self.run()
            .mode()
            .party()
            .expect("a party")
            .scoreboard
            .wins()
    }
}

impl Deref for Tab {
    type Target = Session;

    fn deref(&self) -> &Session {
        &self.session
    }
}

impl DerefMut for Tab {
    fn deref_mut(&mut self) -> &mut Session {
        &mut self.session
    }
}
