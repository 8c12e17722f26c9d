//! A screen with phones for gamepads: it hosts a room on the relay, and turns what its phones do into intents.

use snake_online::ConnectionStatus;
use snake_protocol::limits::SEATS;
use snake_protocol::{self as wire, FromScreen, News, Pad, RoomCode, Seat, Secret, ToScreen};

use super::{
    CommandQueue, ConnectionCommand, ConnectionEvent, Heartbeat, MemberView, PulseMonitor, Removal,
    RoomInfo, device_in, pad_messages,
};
use crate::input::{Control, InputDevice};
use crate::platform::{Platform, from_json};
use crate::play::Phase;
use crate::settings::PlayerName;

/// The storage key of the greeting to the relay, which is all that is needed to get the room back
/// after a reload.
const KEY: &str = "snake.room";

#[derive(Default)]
pub struct PadHost {
    pub is_inviting: bool,
    /// The room that this screen hosts, from the first invitation on.
    hosting: Option<HostedRoom>,
    pads: Vec<Pad>,
    is_locked: bool,
    pulses: PulseMonitor,
    /// What was last sent to each seat.
    told: [Option<(wire::PadStatus, News)>; SEATS],
    connection: CommandQueue,
    /// What the session has yet to be told.
    events: Vec<PadEvent>,
}

/// What can be asked about the phones that are this screen's gamepads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadIntent {
    /// Shows or hides the room's code.
    Invite(bool),
    Lock(bool),
    Remove(Seat),
    Connection(ConnectionEvent),
}

/// What a phone has done, for the session to act on.
pub(crate) enum PadEvent {
    Control(InputDevice, Control),
    Connected(InputDevice),
    Disconnected(InputDevice),
}

struct HostedRoom {
    secret: Secret,
    code: RoomCode,
    status: ConnectionStatus,
    addresses: Vec<String>,
}

impl HostedRoom {
    fn new(secret: Secret, status: ConnectionStatus) -> Self {
        Self {
            secret,
            code: secret.room_code(),
            status,
            addresses: Vec::new(),
        }
    }
}

impl PadHost {
    /// Dials if this tab had a room before a reload.
    pub fn restore(&mut self, platform: &dyn Platform) {
        if let Some(FromScreen::Host {
            secret,
            mut pads,
            locked,
        }) = platform.tab_storage().read(KEY)
        {
            pads.iter_mut().for_each(|pad| pad.connected = false);
            (self.pads, self.is_locked) = (pads, locked);
            self.hosting = Some(HostedRoom::new(secret, ConnectionStatus::Dialling));
            self.dial();
        }
    }

    /// Handles `intent`, and returns what it means for the session.
    pub fn handle(
        &mut self,
        intent: &PadIntent,
        phase: Phase,
        platform: &dyn Platform,
    ) -> Vec<PadEvent> {
        let before = self.greeting_if_connected();
        match *intent {
            PadIntent::Invite(false) => self.is_inviting = false,
            PadIntent::Invite(true) => {
                self.is_inviting = true;
                let new = || HostedRoom::new(platform.new_secret(), ConnectionStatus::Dialling);
                let status = &mut self.hosting.get_or_insert_with(new).status;
                if *status != ConnectionStatus::Connected {
                    *status = ConnectionStatus::Dialling;
                }
                // Even when connected: behind a load balancer, new phones may land on another server.
                self.dial();
            }
            PadIntent::Lock(is_locked) => {
                self.is_locked = is_locked;
                self.connection.send(&FromScreen::Lock(is_locked));
            }
            PadIntent::Remove(seat) => {
                self.connection.send(&FromScreen::Remove(seat));
                self.free(seat);
            }
            PadIntent::Connection(ref event) => self.hear(event, phase, platform),
        }
        if let Some(greeting) = self
            .greeting_if_connected()
            .filter(|current| Some(current) != before.as_ref())
        {
            platform.tab_storage().write(KEY, &greeting);
        }
        std::mem::take(&mut self.events)
    }

    /// Chooses the connection's timers. With nobody to wait for, it runs none.
    pub fn update_heartbeat(&mut self, may_invite: bool, is_running: bool) {
        self.is_inviting &= may_invite;
        self.connection.keep(match self.pads.is_empty() {
            false if is_running => Heartbeat::PingAndPulse,
            true if !self.is_inviting => Heartbeat::Off,
            _ => Heartbeat::Ping,
        });
    }

    /// Sends whatever has changed. With `is_hurried`, a new score alone is not worth a message.
    pub fn tell(&mut self, seat: Seat, status: wire::PadStatus, news: News, is_hurried: bool) {
        let told = self.told[seat.index()].take();
        let is_stale = |(sent, _): &(wire::PadStatus, _)| {
            (sent.phase, sent.snake) != (status.phase, status.snake)
                || *sent != status && !is_hurried
        };
        if told.as_ref().is_none_or(is_stale) {
            self.connection.send(&FromScreen::Status { seat, status });
        }
        if told.is_none_or(|(_, sent)| sent != news) {
            let news = news.clone();
            self.connection.send(&FromScreen::News { seat, news });
        }
        self.told[seat.index()] = Some((status, news));
    }

    pub fn buzz(&mut self, seat: Seat, buzz: wire::Buzz) {
        self.connection.send(&FromScreen::Buzz { seat, buzz });
    }

    pub fn take_commands(&mut self) -> Vec<ConnectionCommand> {
        self.connection.take()
    }

    pub fn connected_seats(&self) -> Vec<Seat> {
        let connected = self.pads.iter().filter(|pad| pad.connected);
        connected.map(|pad| pad.seat).collect()
    }

    /// What `device` is called. A phone goes by the name that it was given, if any.
    pub fn name_of(&self, device: InputDevice) -> PlayerName {
        let is_named = |pad: &&Pad| device_in(pad.seat) == device && !pad.name.is_empty();
        let pad = self.pads.iter().find(is_named);
        pad.map_or(PlayerName::Device(device), |pad| {
            PlayerName::Given(pad.name.clone())
        })
    }

    pub fn info(&self) -> Option<RoomInfo> {
        let member = |pad: &Pad| MemberView {
            name: self.name_of(device_in(pad.seat)),
            snake: None,
            is_you: false,
            is_host: false,
            is_watching: false,
            is_away: !pad.connected,
            removal: Some(Removal::Phone(pad.seat)),
        };
        self.hosting.as_ref().map(|hosting| RoomInfo {
            status: hosting.status,
            code: hosting.code,
            addresses: hosting.addresses.clone(),
            members: self.pads.iter().map(member).collect(),
            is_locked: self.is_locked,
        })
    }

    fn dial(&mut self) {
        if let Some(hosting) = &self.hosting {
            self.connection.push(ConnectionCommand::Dial(hosting.code));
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
        self.greeting()
            .filter(|_| status == ConnectionStatus::Connected)
    }

    fn hear(&mut self, event: &ConnectionEvent, phase: Phase, platform: &dyn Platform) {
        match *event {
            ConnectionEvent::Opened => self.connection.send(&self.greeting()),
            ConnectionEvent::PingDue => self.connection.send(&FromScreen::Ping(0)),
            ConnectionEvent::PulseDue => {
                for seat in self.pulses.beat() {
                    self.change(seat, |pad| pad.connected = false);
                }
            }
            ConnectionEvent::Message(ref text) => {
                if let Some(message) = from_json(text) {
                    self.receive(message, phase);
                }
            }
            ConnectionEvent::Lost(Some(reason)) if !reason.should_retry() => {
                // Often a duplicated tab has taken the room. The next invitation opens a new one.
                platform.tab_storage().remove(KEY);
                self.hosting = Some(HostedRoom::new(
                    platform.new_secret(),
                    ConnectionStatus::Refused(reason),
                ));
                self.change_all(Vec::clear);
            }
            ConnectionEvent::Lost(reason) => {
                self.change_all(|pads| pads.iter_mut().for_each(|pad| pad.connected = false));
                if let Some(hosting) = &mut self.hosting {
                    hosting.status =
                        reason.map_or(ConnectionStatus::NoServer, ConnectionStatus::Refused);
                }
            }
        }
    }

    fn receive(&mut self, message: ToScreen, phase: Phase) {
        match message {
            ToScreen::Welcome { addresses, pads } => {
                if let Some(hosting) = &mut self.hosting {
                    (hosting.status, hosting.addresses) = (ConnectionStatus::Connected, addresses);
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

    /// Turns a phone's input into a control. A simple client has only its directions and Restart,
    /// so those do more.
    fn obey(&mut self, seat: Seat, input: wire::Input, phase: Phase) {
        let is_simple = self.pads.iter().any(|pad| pad.seat == seat && pad.simple);
        let is_waiting = matches!(phase, Phase::Menu | Phase::Paused);
        let controls = match pad_messages::control(input) {
            Some(press @ Control::Press(_)) if is_simple && is_waiting => {
                vec![Control::Start, press]
            }
            Some(Control::Restart) if is_simple => vec![Control::Reset],
            control => Vec::from_iter(control),
        };
        let event = |control| PadEvent::Control(device_in(seat), control);
        self.events.extend(controls.into_iter().map(event));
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
                (false, true) => self.events.push(PadEvent::Connected(device_in(seat))),
                (true, false) => self.events.push(PadEvent::Disconnected(device_in(seat))),
                _ => continue,
            }
            self.told[seat.index()] = None;
        }
    }
}
