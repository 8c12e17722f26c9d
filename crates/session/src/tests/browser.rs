//! A make-believe browser: tabs that share a storage, and a clock that only the test moves.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::ops::{Deref, DerefMut};
use std::rc::Rc;

use serde_json::Value;
use snake_core::{Bot, Direction};

use crate::setup::{Setting, Settings};
use crate::{
    Control, Detail, Host, Intent, LineOrder, Link, Moment, Name, Phase, Refused, Session, Source,
    Storage, Title, Try,
};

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

    /// Browsers of different numbers draw different seeds.
    pub fn unused(number: u64) -> Self {
        Self(Rc::new(RefCell::new(World {
            unix_ms: MONDAY_MS,
            draws: number << 20,
            ..World::default()
        })))
    }

    /// Somebody else's, on the same clock.
    pub fn beside(&self, number: u64) -> Self {
        let other = Self::new(number);
        other.0.borrow_mut().steady_ms = self.0.borrow().steady_ms.clone();
        other
    }

    /// In a new tab. `address` is the query, with or without a link after it.
    pub fn open(&self, address: &str) -> Tab {
        self.new_tab().load(address)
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
        self.0.borrow().steady_ms.update(|it| it + ms);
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

impl Browser {
    pub fn steady_ms(&self) -> f64 {
        self.0.borrow().steady_ms.get()
    }

    pub fn moment(&self) -> Moment {
        let world = self.0.borrow();
        Moment {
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

impl Window {
    fn load(&self, address: &str) -> Tab {
        let (query, fragment) = address.split_once('#').unwrap_or((address, ""));
        let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
        let parameters = Vec::from_iter(pairs.map(|(name, value)| (name.into(), value.into())));
        let mut tab = Tab {
            session: Session::open(self.clone(), self.browser.clone(), &parameters, (1280, 640)),
            window: self.clone(),
            parameters,
            wake_at: None,
            to_relay: Vec::new(),
            to_room: Vec::new(),
            steers_with: Source::Arrows,
        };
        let link = fragment.split_once('=');
        tab.send(Intent::Arrive(
            link.and_then(|(name, code)| Link::read(name, code)),
        ));
        tab
    }
}

impl Host for Window {
    fn steady_ms(&self) -> f64 {
        self.browser.steady_ms()
    }

    fn moment(&self) -> Moment {
        self.browser.moment()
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

    fn spell(&self, name: &Name, _: &Settings) -> String {
        format!("{name:?}")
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
    window: Window,
    parameters: Vec<(String, String)>,
    pub wake_at: Option<f64>,
    /// What its two sockets have yet to do.
    pub to_relay: Vec<LineOrder>,
    pub to_room: Vec<LineOrder>,
    pub steers_with: Source,
}

impl Tab {
    pub fn send(&mut self, intent: Intent) -> &mut Self {
        let reply = self.session.handle(intent);
        self.wake_at = reply.wake_at;
        self.to_relay.extend(reply.to_relay);
        self.to_room.extend(reply.to_room);
        self
    }

    pub fn set(&mut self, setting: Setting) -> &mut Self {
        self.send(Intent::Set(setting))
    }

    pub fn watch(&mut self, code: &str) -> &mut Self {
        self.send(Intent::Follow(Link::Replay(code.into())))
    }

    pub fn race(&mut self, code: &str) -> &mut Self {
        self.send(Intent::Follow(Link::Race(code.into())))
    }

    /// Continues the first game on offer.
    pub fn take_up(&mut self) -> &mut Self {
        self.send(Intent::Continue(self.offers()[0].id))
    }

    pub fn offered(&self) -> Vec<(Title, u32)> {
        Vec::from_iter(self.offers().iter().map(|it| (it.title.clone(), it.score)))
    }

    pub fn offer(&self) -> Option<(Title, u32)> {
        self.offered().into_iter().next()
    }

    /// What the address bar shows by now.
    pub fn address(&self) -> String {
        let (place, mut parameters) = (self.place(), self.parameters.clone());
        for (name, value) in place.parameters() {
            parameters.retain(|(other, _)| other != name);
            parameters.extend(value.map(|value| (name.into(), value)));
        }
        let pairs = Vec::from_iter(
            parameters
                .iter()
                .map(|(name, value)| format!("{name}={value}")),
        );
        pairs.join("&") + &place.link.map(|it| it.to_string()).unwrap_or_default()
    }

    pub fn reload(&mut self) -> &mut Self {
        self.close();
        *self = self.window.load(&self.address());
        self
    }

    /// The try at a challenge that has just ended.
    pub fn attempt(&self) -> Try {
        match &self.summary().unwrap().detail {
            Detail::Challenge(attempt) => attempt.clone(),
            other => panic!("{other:?}"),
        }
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
        self.window
            .browser
            .wait((due - self.window.browser.steady_ms()).max(0.0));
        self.send(Intent::Wake)
    }

    /// Wakes it `late_ms` after the time that it asked for, and returns how long that took.
    pub fn wake_late(&mut self, late_ms: f64) -> f64 {
        let wait_ms = self.wake_at.unwrap() + late_ms - self.window.browser.steady_ms();
        self.window.browser.wait(wait_ms);
        self.send(Intent::Wake);
        wait_ms
    }

    /// The time until the next step, which is then taken.
    pub fn step_ms(&mut self) -> f64 {
        self.wake_late(0.0)
    }

    /// Lets this much time go by.
    pub fn advance(&mut self, ms: f64) -> &mut Self {
        let until = self.window.browser.steady_ms() + ms;
        while self.wake_at.is_some_and(|due| due <= until) {
            self.wake();
        }
        self.window
            .browser
            .wait(until - self.window.browser.steady_ms());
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
        let was_waiting = self.wake_at.is_none() || self.run().puzzle().is_some();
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
        [0, 1, 2, 3].map(|it| self.players().get(it).map_or(0, |it| it.wins.unwrap()))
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
