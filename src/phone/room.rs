//! The screen's end: it hosts a room and passes its phones' inputs on as intents.

use leptos::prelude::*;
use serde::Deserialize;
use snake_protocol::{CloseReason, FromScreen, Input, Pad, RoomCode, Seat, Secret, ToScreen};

use super::link::{Link, LinkEvent, Listener};
use super::{messages, room_feedback};
use crate::input::{Intent, Source};
use crate::platform::storage::Area;
use crate::platform::{address, device, json};
use crate::play::{Mode, Phase, Play};
use crate::reactive::effect;

/// Holds the `host` message, which is all that is needed to get the room back after a reload.
const SESSION_KEY: &str = "snake.room";

/// The one [`FromScreen`] message that is ever read back.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Session {
    Host {
        secret: Secret,
        pads: Vec<Pad>,
        locked: bool,
    },
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relay {
    Unused,
    Dialling,
    Connected,
    Unreachable,
    Refused(CloseReason),
}

pub struct Room {
    pub relay: ArcRwSignal<Relay>,
    pub code: ArcRwSignal<Option<RoomCode>>,
    /// Where a phone can load the page, the likeliest first.
    pub addresses: ArcRwSignal<Vec<String>>,
    pub pads: ArcRwSignal<Vec<Pad>>,
    pub locked: ArcRwSignal<bool>,
    /// Whether the dialog that invites phones is showing.
    pub inviting: ArcRwSignal<bool>,
    pub(super) play: &'static Play,
    pub(super) link: Link,
    secret: ArcStoredValue<Secret>,
}

impl Room {
    pub fn new(play: &'static Play) -> &'static Self {
        let room: &Self = Box::leak(Box::new(Self {
            relay: ArcRwSignal::new(Relay::Unused),
            code: ArcRwSignal::default(),
            addresses: ArcRwSignal::default(),
            pads: ArcRwSignal::default(),
            locked: ArcRwSignal::default(),
            inviting: ArcRwSignal::default(),
            play,
            link: Link::new(),
            secret: ArcStoredValue::new(device::random_bytes().into()),
        }));
        let stored = Area::Session
            .get(SESSION_KEY)
            .ok()
            .flatten()
            .unwrap_or_default();
        if let Some(Session::Host {
            secret,
            pads,
            locked,
        }) = json::read(&stored)
        {
            room.secret.set_value(secret);
            room.pads.set(
                pads.into_iter()
                    .map(|pad| Pad {
                        connected: false,
                        ..pad
                    })
                    .collect(),
            );
            room.locked.set(locked);
            room.open();
        }
        effect(move || {
            // Even when connected: behind a load balancer, new phones may land on another server.
            if room.inviting.get() {
                room.open();
            }
        });
        effect(move || {
            room.link
                .set_heartbeat(room.inviting.get() || !room.pads.read().is_empty())
        });
        effect(move || {
            if room.relay.get() == Relay::Connected {
                _ = Area::Session.set(SESSION_KEY, &json::write(&room.host_message()));
            }
        });
        effect(move || {
            let phones = room.connected_seats().into_iter().map(messages::source);
            play.devices.update(|devices| {
                devices.retain(|device| !matches!(device, Source::Phone(_)));
                devices.extend(phones);
            });
        });
        room_feedback::send(room);
        room
    }

    fn open(&'static self) {
        let code = self.secret.get_value().room_code();
        self.code.set(Some(code));
        if self.relay.get_untracked() != Relay::Connected {
            self.relay.set(Relay::Dialling);
        }
        self.link.open(code, self);
    }

    pub fn lock(&self, locked: bool) {
        self.locked.set(locked);
        self.link.send(&FromScreen::Lock(locked));
    }

    pub fn remove(&self, seat: Seat) {
        self.link.send(&FromScreen::Remove(seat));
        self.free(seat);
    }

    /// What the phone in a seat calls itself, if anything.
    pub fn name_of(&self, seat: u8) -> Option<String> {
        let pads = self.pads.read();
        pads.iter()
            .find(|pad| pad.seat.index() == usize::from(seat) && !pad.name.is_empty())
            .map(|pad| pad.name.clone())
    }

    /// Whether the game is in the hands of a phone, which does not need the window to have focus.
    pub fn is_steering(&self) -> bool {
        let is_party = matches!(*self.play.mode.read(), Mode::Party(_));
        let phone_has_snake = self
            .connected_seats()
            .into_iter()
            .any(|seat| self.snake_of(seat).is_some());
        phone_has_snake && (is_party || !self.play.steered_by().is_some_and(Source::is_local))
    }

    pub(super) fn connected_seats(&self) -> Vec<Seat> {
        let pads = self.pads.read();
        Seat::ALL
            .into_iter()
            .filter(|&seat| pads.iter().any(|pad| pad.seat == seat && pad.connected))
            .collect()
    }

    /// Outside a party, only the first phone steers.
    pub(super) fn snake_of(&self, seat: Seat) -> Option<usize> {
        let mode = self.play.mode.read();
        let may_steer =
            matches!(*mode, Mode::Party(_)) || self.connected_seats().first() == Some(&seat);
        mode.snake_of(messages::source(seat)).filter(|_| may_steer)
    }

    fn host_message(&self) -> FromScreen {
        FromScreen::Host {
            secret: self.secret.get_value(),
            pads: self.pads.get(),
            locked: self.locked.get(),
        }
    }

    fn receive(&self, message: ToScreen) {
        match message {
            ToScreen::Welcome {
                mut addresses,
                pads,
            } => {
                let is_missing =
                    |seat: &Seat| !pads.iter().any(|pad| pad.seat == *seat && pad.connected);
                self.connected_seats()
                    .into_iter()
                    .filter(is_missing)
                    .for_each(|seat| self.disconnect(seat));
                if !address::is_loopback() && !addresses.contains(&address::page()) {
                    addresses.push(address::page());
                }
                self.addresses.set(addresses);
                self.pads.set(pads);
                self.relay.set(Relay::Connected);
            }
            ToScreen::Joined(pad) => {
                // Returning over a socket that still seemed alive is a drop as well.
                self.free(pad.seat);
                self.pads.write().push(pad);
            }
            ToScreen::Dropped(seat) => {
                self.disconnect(seat);
                // Behind a load balancer the phone may have moved to another server.
                self.link.redial();
            }
            ToScreen::Freed(seat) => self.free(seat),
            ToScreen::Renamed { seat, name } => self.edit(seat, |pad| pad.name = name),
            ToScreen::Input { seat, input } => self.obey(seat, input),
            _ => {}
        }
    }

    fn obey(&self, seat: Seat, input: Input) {
        let Some(intent) = messages::intent(input) else {
            return;
        };
        if self.snake_of(seat).is_none() && self.connected_seats().first() != Some(&seat) {
            return;
        }
        let source = messages::source(seat);
        let is_simple = self
            .pads
            .read()
            .iter()
            .any(|pad| pad.seat == seat && pad.simple);
        // A simple client has no Start button.
        if is_simple
            && matches!(
                (intent, self.play.phase.get()),
                (Intent::Press(_), Phase::Menu | Phase::Paused)
            )
        {
            self.play.handle(source, Intent::Start);
        }
        self.play.handle(
            source,
            if is_simple && intent == Intent::Restart {
                Intent::Reset
            } else {
                intent
            },
        );
    }

    fn disconnect(&self, seat: Seat) {
        if self.connected_seats().contains(&seat) && self.snake_of(seat).is_some() {
            self.play.interrupt_for(messages::source(seat));
        }
        self.edit(seat, |pad| pad.connected = false);
    }

    fn free(&self, seat: Seat) {
        self.disconnect(seat);
        self.pads.write().retain(|pad| pad.seat != seat);
    }

    fn edit(&self, seat: Seat, change: impl FnOnce(&mut Pad)) {
        self.pads
            .write()
            .iter_mut()
            .find(|pad| pad.seat == seat)
            .map(change);
    }
}

impl Listener for Room {
    fn hear(&self, event: LinkEvent) {
        match event {
            LinkEvent::Opened => self.link.send(&self.host_message()),
            LinkEvent::Beat => self.link.send(&FromScreen::Ping(0)),
            LinkEvent::Message(text) => _ = json::read(&text).map(|message| self.receive(message)),
            LinkEvent::Lost(reason) => {
                self.connected_seats()
                    .into_iter()
                    .for_each(|seat| self.disconnect(seat));
                self.relay
                    .set(reason.map_or(Relay::Unreachable, Relay::Refused));
                if reason.is_some_and(|reason| !reason.should_retry()) {
                    // Often a duplicated tab has taken the room. The next invitation opens a new one.
                    Area::Session.remove(SESSION_KEY);
                    self.secret.set_value(device::random_bytes().into());
                    self.pads.set(Vec::new());
                }
            }
        }
    }
}
