//! The phone's end: it takes a seat in a room and sends what the player does.

use leptos::ev;
use leptos::prelude::*;
use snake_protocol::{Buzz, CloseReason, FromPad, RoomCode, Status, ToPad, Token};

use super::link::{Link, LinkEvent, Listener};
use super::messages;
use crate::input::Intent;
use crate::platform::storage::Area;
use crate::platform::{device, json, time};
use crate::store::Store;

const FOOD_BUZZ_MS: u32 = 25;
const DEATH_BUZZ_MS: u32 = 250;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Connecting,
    Seated,
    WaitingForScreen,
    Refused(CloseReason),
}

pub struct Remote {
    pub standing: ArcRwSignal<Standing>,
    pub status: ArcRwSignal<Option<Status>>,
    pub round_trip_ms: ArcRwSignal<Option<u32>>,
    code: RoomCode,
    store: &'static Store,
    link: Link,
    token: ArcStoredValue<Option<Token>>,
}

impl Remote {
    pub fn new(code: RoomCode, store: &'static Store) -> &'static Self {
        let token = Area::Session
            .get(&token_key(code))
            .ok()
            .flatten()
            .and_then(|text| text.parse().ok());
        let remote: &Self = Box::leak(Box::new(Self {
            standing: ArcRwSignal::new(Standing::Connecting),
            status: ArcRwSignal::default(),
            round_trip_ms: ArcRwSignal::default(),
            code,
            store,
            link: Link::new(),
            token: ArcStoredValue::new(token),
        }));
        remote.join();

        // Hanging up lets the screen pause at once, rather than after a silence.
        device::on_visibility(move |visible| match visible {
            false => remote.link.close(),
            true if untrack(|| remote.is_turned_away()) => {}
            true => remote.join(),
        });
        window_event_listener(ev::online, move |_| remote.link.redial());
        remote
    }

    /// Whether it was refused for a reason that trying again by itself would not mend.
    pub fn is_turned_away(&self) -> bool {
        matches!(self.standing.get(), Standing::Refused(reason) if !reason.should_retry())
    }

    pub fn join(&'static self) {
        self.standing.set(Standing::Connecting);
        self.link.open(self.code, self);
        device::keep_awake();
    }

    pub fn send(&self, intent: Intent) {
        if let (Standing::Seated, Some(input)) =
            (self.standing.get_untracked(), messages::input(intent))
        {
            self.link.send(&FromPad::Input(input));
        }
    }

    pub fn rename(&self, name: String) {
        self.store
            .change(&|settings| settings.name.clone_from(&name));
        if self.standing.get_untracked() == Standing::Seated {
            self.link.send(&FromPad::Name(name));
        }
    }

    fn ping(&self) {
        self.link.send(&FromPad::Ping(time::now() as u32));
    }

    fn receive(&self, message: ToPad) {
        match message {
            ToPad::Seated { token, .. } => {
                self.token.set_value(Some(token));
                _ = Area::Session.set(&token_key(self.code), &token.to_string());
                self.standing.set(Standing::Seated);
            }
            ToPad::Waiting => self.standing.set(Standing::WaitingForScreen),
            ToPad::Status(status) => self.status.set(Some(status)),
            ToPad::Buzz(Buzz::Death) => device::vibrate(DEATH_BUZZ_MS),
            ToPad::Buzz(_) => device::vibrate(FOOD_BUZZ_MS),
            ToPad::Pong(sent_at) => self
                .round_trip_ms
                .set(Some((time::now() as u32).saturating_sub(sent_at))),
            _ => {}
        }
    }
}

impl Listener for Remote {
    fn hear(&self, event: LinkEvent) {
        match event {
            LinkEvent::Opened => {
                let name = self.store.settings.read().name.clone();
                self.link.send(&FromPad::Join {
                    token: self.token.get_value(),
                    name,
                });
                self.ping();
            }
            LinkEvent::Beat => self.ping(),
            LinkEvent::Message(text) => _ = json::read(&text).map(|message| self.receive(message)),
            LinkEvent::Lost(reason) => {
                if matches!(reason, Some(CloseReason::Removed | CloseReason::SeatGone)) {
                    self.token.set_value(None);
                    Area::Session.remove(&token_key(self.code));
                }
                self.round_trip_ms.set(None);
                if reason.is_some_and(|reason| !reason.should_retry()) {
                    self.status.set(None);
                }
                self.standing.set(match reason {
                    Some(CloseReason::ScreenAway) => Standing::WaitingForScreen,
                    None | Some(CloseReason::Silent | CloseReason::ShuttingDown) => {
                        Standing::Connecting
                    }
                    Some(reason) => Standing::Refused(reason),
                });
            }
        }
    }
}

fn token_key(code: RoomCode) -> String {
    format!("snake.seat.{code}")
}
