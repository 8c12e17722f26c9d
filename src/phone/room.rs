//! The screen's end: it hosts a room and passes its phones' inputs on as intents.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use snake_protocol::limits::PULSE_INTERVAL_MS;
use snake_protocol::{CloseReason, FromScreen, Input, Pad, RoomCode, Seat, Secret, ToScreen};
use snake_session::{Control, Intent, Phase, Source, Storage};

use super::feedback;
use super::messages::{self, source};
use super::pulses::Pulses;
use crate::platform::link::{Link, LinkEvent};
use crate::platform::storage::Area;
use crate::platform::{address, device};
use crate::state::Play;
use crate::text::Text;

/// Holds the `host` message, which is all that is needed to get the room back after a reload.
const SESSION_KEY: &str = "snake.room";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Relay {
    Dialling,
    Connected,
    Unreachable,
    Refused(CloseReason),
}

#[derive(Clone, Copy)]
pub struct Room {
    pub relay: RwSignal<Relay>,
    /// Where a phone can load the page, the likeliest first.
    pub addresses: RwSignal<Vec<String>>,
    pub pads: RwSignal<Vec<Pad>>,
    pub locked: RwSignal<bool>,
    secret: RwSignal<Secret>,
    is_inviting: RwSignal<bool>,
    pulses: StoredValue<Pulses>,
    play: Play,
    link: Link,
}

impl Room {
    /// Dials only if this tab had a room before a reload. Otherwise that waits for an invitation.
    pub fn open(play: Play) -> Self {
        let room = Self {
            relay: RwSignal::new(Relay::Dialling),
            addresses: RwSignal::default(),
            pads: RwSignal::default(),
            locked: RwSignal::default(),
            secret: RwSignal::new(device::random_bytes().into()),
            is_inviting: RwSignal::default(),
            pulses: StoredValue::default(),
            play,
            link: Link::new("ws"),
        };
        room.link.listen(move |event| room.hear(event));
        untrack(|| room.restore());

        Effect::new(move || {
            let has_phones = !room.pads.read().is_empty();
            room.link.set_in_use(room.is_inviting.get() || has_phones);
        });
        Effect::new(move || {
            if room.relay.get() == Relay::Connected {
                Area::Session.write(SESSION_KEY, &room.host_message());
            }
        });
        let is_moving =
            Memo::new(move |_| play.phase.get() == Phase::Running && !room.pads.read().is_empty());
        Effect::new(move |_| {
            let check = move || untrack(|| room.check_pulses());
            is_moving
                .get()
                .then(|| Interval::new(PULSE_INTERVAL_MS, check))
        });
        feedback::send(play, room.pads.read_only(), room.link);
        room
    }

    pub fn code(self) -> RoomCode {
        self.secret.get().room_code()
    }

    /// What a device is called, whether it is one of the room's phones or not.
    pub fn name_of(self, device: Source, text: &Text) -> String {
        text.device(device, &self.pads.read(), &self.play.settings.read())
    }

    /// Keeps the room open to newcomers for as long as the calling component shows.
    pub fn invite(self) {
        self.is_inviting.set(true);
        on_cleanup(move || self.is_inviting.set(false));
        // Even when connected: behind a load balancer, new phones may land on another server.
        untrack(|| self.dial());
    }

    pub fn lock(self, locked: bool) {
        self.locked.set(locked);
        self.link.send(&FromScreen::Lock(locked));
    }

    pub fn remove(self, seat: Seat) {
        self.link.send(&FromScreen::Remove(seat));
        self.free(seat);
    }

    fn restore(self) {
        if let Some(FromScreen::Host {
            secret,
            mut pads,
            locked,
        }) = Area::Session.read(SESSION_KEY)
        {
            pads.iter_mut().for_each(|pad| pad.connected = false);
            self.secret.set(secret);
            self.pads.set(pads);
            self.locked.set(locked);
            self.dial();
        }
    }

    fn dial(self) {
        if self.relay.get() != Relay::Connected {
            self.relay.set(Relay::Dialling);
        }
        self.link.open(self.code());
    }

    fn host_message(self) -> FromScreen {
        FromScreen::Host {
            secret: self.secret.get(),
            pads: self.pads.get(),
            locked: self.locked.get(),
        }
    }

    fn hear(self, event: LinkEvent) {
        match event {
            LinkEvent::Opened => self.link.send(&self.host_message()),
            LinkEvent::Beat => self.link.send(&FromScreen::Ping(0)),
            LinkEvent::Message(text) => {
                if let Ok(message) = serde_json::from_str(&text) {
                    self.receive(message);
                }
            }
            LinkEvent::Lost(reason) => {
                self.change_pads(|pads| pads.iter_mut().for_each(|pad| pad.connected = false));
                let relay = reason.map_or(Relay::Unreachable, Relay::Refused);
                self.relay.set(relay);
                if reason.is_some_and(|reason| !reason.should_retry()) {
                    // Often a duplicated tab has taken the room. The next invitation opens a new one.
                    Area::Session.remove(SESSION_KEY);
                    self.secret.set(device::random_bytes().into());
                    self.pads.set(Vec::new());
                }
            }
        }
    }

    fn receive(self, message: ToScreen) {
        match message {
            ToScreen::Welcome {
                mut addresses,
                pads,
            } => {
                if !address::is_loopback() && !addresses.contains(&address::page()) {
                    addresses.push(address::page());
                }
                self.addresses.set(addresses);
                self.change_pads(|known| *known = pads);
                self.relay.set(Relay::Connected);
            }
            ToScreen::Joined(pad) => {
                // Returning over a socket that still seemed alive is a drop as well.
                self.free(pad.seat);
                self.change_pads(|pads| pads.push(pad));
            }
            ToScreen::Dropped(seat) => {
                self.set_connected(seat, false);
                // Behind a load balancer the phone may have moved to another server.
                self.link.redial();
            }
            ToScreen::Freed(seat) => self.free(seat),
            ToScreen::Renamed { seat, name } => self.change_pad(seat, |pad| pad.name = name),
            ToScreen::Input { seat, input } => self.obey(seat, input),
            ToScreen::Pulse(seat) => {
                self.pulses.write_value().hear(seat);
                self.set_connected(seat, true);
            }
            _ => {}
        }
    }

    fn obey(self, seat: Seat, input: Input) {
        let send = |control| self.play.send(Intent::Control(source(seat), control));
        let is_simple = self
            .pads
            .read()
            .iter()
            .any(|it| it.seat == seat && it.simple);
        let is_waiting = matches!(self.play.phase.get(), Phase::Menu | Phase::Paused);
        // A simple client has only its directions and Restart.
        match messages::control(input) {
            Some(press @ Control::Press(_)) if is_simple && is_waiting => {
                send(Control::Start);
                send(press);
            }
            Some(Control::Restart) if is_simple => send(Control::Reset),
            Some(control) => send(control),
            None => {}
        }
    }

    fn check_pulses(self) {
        let silent = self.pulses.write_value().beat();
        for seat in silent {
            self.set_connected(seat, false);
        }
    }

    fn free(self, seat: Seat) {
        self.pulses.write_value().forget(seat);
        self.change_pads(|pads| pads.retain(|pad| pad.seat != seat));
    }

    fn set_connected(self, seat: Seat, connected: bool) {
        let differs = |pad: &Pad| pad.seat == seat && pad.connected != connected;
        if self.pads.read().iter().any(differs) {
            self.change_pad(seat, |pad| pad.connected = connected);
        }
    }

    fn change_pad(self, seat: Seat, change: impl FnOnce(&mut Pad)) {
        self.change_pads(|pads| _ = pads.iter_mut().find(|pad| pad.seat == seat).map(change));
    }

    /// Makes a change, and tells the session who has come or gone.
    fn change_pads(self, change: impl FnOnce(&mut Vec<Pad>)) {
        self.pads.update(change);
        let pads = self.pads.get_untracked();
        for seat in Seat::ALL {
            let is_here = pads.iter().any(|pad| pad.seat == seat && pad.connected);
            let was_here = self.play.devices.read_untracked().contains(&source(seat));
            match (was_here, is_here) {
                (false, true) => self.play.send(Intent::Connected(source(seat))),
                (true, false) => self.play.send(Intent::Disconnected(source(seat))),
                _ => {}
            }
        }
    }
}
