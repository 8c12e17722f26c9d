//! The screen's end: it hosts a room on the relay, and turns what its phones do into intents.

use snake_online::Status;
use snake_protocol::limits::SEATS;
use snake_protocol::{self as wire, FromScreen, News, Pad, RoomCode, Seat, Secret, ToScreen};

use super::messages::{self, source};
use super::pulses::Pulses;
use crate::host::Host;
use crate::intent::{Control, Intent, PadIntent};
use crate::line::{LineEvent, LineOrder, Orders, Tempo};
use crate::people::{Meeting, Member, Name};
use crate::phase::Phase;
use crate::source::Source;

/// Holds the `host` message, which is all that is needed to get the room back after a reload.
const KEY: &str = "snake.room";

#[derive(Default)]
pub struct Pads {
    pub is_inviting: bool,
    /// From the first invitation on.
    hosting: Option<Hosting>,
    pads: Vec<Pad>,
    is_locked: bool,
    pulses: Pulses,
    /// By seat, what was last sent.
    told: [Option<(wire::Status, News)>; SEATS],
    line: Orders,
    /// What the session has yet to be told.
    intents: Vec<Intent>,
}

struct Hosting {
    secret: Secret,
    code: RoomCode,
    status: Status,
    addresses: Vec<String>,
}

impl Hosting {
    fn new(secret: Secret, status: Status) -> Self {
        Self {
            secret,
            code: secret.room_code(),
            status,
            addresses: Vec::new(),
        }
    }
}

impl Pads {
    /// Dials if this tab had a room before a reload.
    pub fn restore(&mut self, host: &dyn Host) {
        if let Some(FromScreen::Host {
            secret,
            mut pads,
            locked,
        }) = host.tab_storage().read(KEY)
        {
            pads.iter_mut().for_each(|pad| pad.connected = false);
            (self.pads, self.is_locked) = (pads, locked);
            self.hosting = Some(Hosting::new(secret, Status::Dialling));
            self.dial();
        }
    }

    /// Answers with what that means for the session.
    pub fn handle(&mut self, intent: &PadIntent, phase: Phase, host: &dyn Host) -> Vec<Intent> {
        let before = self.greeting_if_connected();
        match *intent {
            PadIntent::Invite(false) => self.is_inviting = false,
            PadIntent::Invite(true) => {
                self.is_inviting = true;
                let new = || Hosting::new(host.new_secret(), Status::Dialling);
                let status = &mut self.hosting.get_or_insert_with(new).status;
                if *status != Status::Connected {
                    *status = Status::Dialling;
                }
                // Even when connected: behind a load balancer, new phones may land on another server.
                self.dial();
            }
            PadIntent::Lock(is_locked) => {
                self.is_locked = is_locked;
                self.line.send(&FromScreen::Lock(is_locked));
            }
            PadIntent::Remove(seat) => {
                self.line.send(&FromScreen::Remove(seat));
                self.free(seat);
            }
            PadIntent::Heard(ref event) => self.hear(event, phase, host),
        }
        if let Some(greeting) = self
            .greeting_if_connected()
            .filter(|it| Some(it) != before.as_ref())
        {
            host.tab_storage().write(KEY, &greeting);
        }
        std::mem::take(&mut self.intents)
    }

    /// A line with nobody to wait for runs no timer.
    pub fn keep_up(&mut self, may_invite: bool, is_running: bool) {
        self.is_inviting &= may_invite;
        self.line.keep(match self.pads.is_empty() {
            false if is_running => Tempo::Pulse,
            true if !self.is_inviting => Tempo::Rest,
            _ => Tempo::Beat,
        });
    }

    /// Sends whatever has changed. With `is_hurried`, a new score alone is not worth a message.
    pub fn tell(&mut self, seat: Seat, status: wire::Status, news: News, is_hurried: bool) {
        let told = self.told[seat.index()].take();
        let is_stale = |(it, _): &(wire::Status, _)| {
            (it.phase, it.snake) != (status.phase, status.snake) || *it != status && !is_hurried
        };
        if told.as_ref().is_none_or(is_stale) {
            self.line.send(&FromScreen::Status { seat, status });
        }
        if told.is_none_or(|(_, it)| it != news) {
            let news = news.clone();
            self.line.send(&FromScreen::News { seat, news });
        }
        self.told[seat.index()] = Some((status, news));
    }

    pub fn buzz(&mut self, seat: Seat, buzz: wire::Buzz) {
        self.line.send(&FromScreen::Buzz { seat, buzz });
    }

    pub fn take_orders(&mut self) -> Vec<LineOrder> {
        self.line.take()
    }

    pub fn connected_seats(&self) -> Vec<Seat> {
        let connected = self.pads.iter().filter(|pad| pad.connected);
        connected.map(|pad| pad.seat).collect()
    }

    /// A phone goes by the name that it was given, if any.
    pub fn name_of(&self, device: Source) -> Name {
        let is_named = |pad: &&Pad| source(pad.seat) == device && !pad.name.is_empty();
        let pad = self.pads.iter().find(is_named);
        pad.map_or(Name::Device(device), |pad| Name::Given(pad.name.clone()))
    }

    pub fn meeting(&self) -> Option<Meeting> {
        let member = |pad: &Pad| Member {
            name: self.name_of(source(pad.seat)),
            snake: None,
            is_you: false,
            is_host: false,
            is_watching: false,
            is_away: !pad.connected,
            removal: Some(Intent::Pads(PadIntent::Remove(pad.seat))),
        };
        self.hosting.as_ref().map(|hosting| Meeting {
            status: hosting.status,
            code: hosting.code,
            addresses: hosting.addresses.clone(),
            members: self.pads.iter().map(member).collect(),
            is_locked: self.is_locked,
        })
    }

    fn dial(&mut self) {
        if let Some(hosting) = &self.hosting {
            self.line.push(LineOrder::Dial(hosting.code));
        }
    }

    fn greeting(&self) -> Option<FromScreen> {
        Some(FromScreen::Host {
            secret: self.hosting.as_ref()?.secret,
            pads: self.pads.clone(),
            locked: self.is_locked,
        })
    }

    fn greeting_if_connected(&self) -> Option<FromScreen> {
        let status = self.hosting.as_ref()?.status;
        self.greeting().filter(|_| status == Status::Connected)
    }

    fn hear(&mut self, event: &LineEvent, phase: Phase, host: &dyn Host) {
        match *event {
            LineEvent::Opened => self.line.send(&self.greeting()),
            LineEvent::Beat => self.line.send(&FromScreen::Ping(0)),
            LineEvent::Pulse => {
                for seat in self.pulses.beat() {
                    self.change(seat, |pad| pad.connected = false);
                }
            }
            LineEvent::Message(ref text) => {
                if let Ok(message) = serde_json::from_str(text) {
                    self.receive(message, phase);
                }
            }
            LineEvent::Lost(Some(reason)) if !reason.should_retry() => {
                // Often a duplicated tab has taken the room. The next invitation opens a new one.
                host.tab_storage().remove(KEY);
                self.hosting = Some(Hosting::new(host.new_secret(), Status::Refused(reason)));
                self.change_all(Vec::clear);
            }
            LineEvent::Lost(reason) => {
                self.change_all(|pads| pads.iter_mut().for_each(|pad| pad.connected = false));
                if let Some(hosting) = &mut self.hosting {
                    hosting.status = reason.map_or(Status::NoServer, Status::Refused);
                }
            }
        }
    }

    fn receive(&mut self, message: ToScreen, phase: Phase) {
        match message {
            ToScreen::Welcome { addresses, pads } => {
                if let Some(hosting) = &mut self.hosting {
                    (hosting.status, hosting.addresses) = (Status::Connected, addresses);
                }
                self.told = Default::default();
                self.change_all(|known| *known = pads);
            }
            ToScreen::Joined(pad) => {
                // Returning over a socket that still seemed alive is a drop as well.
                self.free(pad.seat);
                self.change_all(|pads| pads.push(pad));
            }
            ToScreen::Dropped(seat) => {
                self.change(seat, |pad| pad.connected = false);
                // Behind a load balancer the phone may have moved to another server.
                self.dial();
            }
            ToScreen::Freed(seat) => self.free(seat),
            ToScreen::Renamed { seat, name } => self.change(seat, |pad| pad.name = name),
            ToScreen::Input { seat, input } => self.obey(seat, input, phase),
            ToScreen::Pulse(seat) => {
                self.pulses.hear(seat);
                self.change(seat, |pad| pad.connected = true);
            }
            _ => {}
        }
    }

    /// A simple client has only its directions and Restart, so those do more.
    fn obey(&mut self, seat: Seat, input: wire::Input, phase: Phase) {
        let is_simple = self.pads.iter().any(|it| it.seat == seat && it.simple);
        let is_waiting = matches!(phase, Phase::Menu | Phase::Paused);
        let controls = match messages::control(input) {
            Some(press @ Control::Press(_)) if is_simple && is_waiting => {
                vec![Control::Start, press]
            }
            Some(Control::Restart) if is_simple => vec![Control::Reset],
            control => Vec::from_iter(control),
        };
        let intent = |control| Intent::Control(source(seat), control);
        self.intents.extend(controls.into_iter().map(intent));
    }

    fn free(&mut self, seat: Seat) {
        self.pulses.forget(seat);
        self.change_all(|pads| pads.retain(|pad| pad.seat != seat));
    }

    fn change(&mut self, seat: Seat, change: impl FnOnce(&mut Pad)) {
        self.change_all(|pads| _ = pads.iter_mut().find(|pad| pad.seat == seat).map(change));
    }

    /// Makes a change, and notes who has come or gone.
    fn change_all(&mut self, change: impl FnOnce(&mut Vec<Pad>)) {
        let before = self.connected_seats();
        change(&mut self.pads);
        let after = self.connected_seats();
        for seat in Seat::ALL {
            match (before.contains(&seat), after.contains(&seat)) {
                (false, true) => self.intents.push(Intent::Connected(source(seat))),
                (true, false) => self.intents.push(Intent::Disconnected(source(seat))),
                _ => continue,
            }
            self.told[seat.index()] = None;
        }
    }
}
