//! A phone that is a gamepad: it takes a seat in a room and sends what the player does.

use snake_online::ConnectionStatus;
use snake_protocol::limits::{PULSE_INTERVAL_MS, PULSE_TIMEOUT_MS};
use snake_protocol::{
    self as wire, Buzz, CloseReason, FromPad, News, PadPhase, RoomCode, ToPad, Token,
};

use super::{CommandQueue, ConnectionCommand, ConnectionEvent, Heartbeat, pad_messages};
use crate::input::Control;
use crate::platform::{Platform, Storage, from_json};

/// How often to try a room that was there before, at about a second a try. It gets time for a
/// reload or a restart.
const TRIES_FOR_A_KNOWN_ROOM: u32 = 12;
const TRIES_FOR_A_NEW_ROOM: u32 = 3;
/// The storage key of the latest room's code and token, for when its link is opened again in a new tab.
const LATEST_KEY: &str = "snake.seat";
const WAITING_FOR_SCREEN: ConnectionStatus = ConnectionStatus::Refused(CloseReason::ScreenAway);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PadClientIntent {
    Join,
    Control(Control),
    Rename(String),
    Hidden(bool),
    /// The phone has a network again.
    Reconnected,
    Connection(ConnectionEvent),
}

pub struct PadClientReply {
    pub to_relay: Vec<ConnectionCommand>,
    pub buzz: Option<Buzz>,
}

pub struct PadClient {
    pub status: ConnectionStatus,
    /// How the game stands, once the screen has said so.
    pub game: Option<wire::PadStatus>,
    pub news: News,
    pub round_trip_ms: Option<u32>,
    code: RoomCode,
    name: String,
    /// What gets this phone its seat back.
    token: Option<Token>,
    failed_tries: u32,
    unanswered_pulses: u32,
    buzz: Option<Buzz>,
    connection: CommandQueue,
    platform: Box<dyn Platform>,
    storage: Box<dyn Storage>,
}

impl PadClient {
    /// A client that has not dialled yet. It does so on [`PadClientIntent::Join`].
    pub fn new(
        platform: impl Platform + 'static,
        storage: impl Storage + 'static,
        code: RoomCode,
    ) -> Self {
        let storage: Box<dyn Storage> = Box::new(storage);
        let of_this_tab = platform.tab_storage().get(&tab_key(code)).ok().flatten();
        let token = of_this_tab.and_then(|text| text.parse().ok()).or_else(|| {
            let (room, token): (String, Token) = storage.read(LATEST_KEY)?;
            (room == code.to_string()).then_some(token)
        });
        Self {
            status: ConnectionStatus::Dialling,
            game: None,
            news: News::default(),
            round_trip_ms: None,
            code,
            name: String::new(),
            token,
            failed_tries: 0,
            unanswered_pulses: 0,
            buzz: None,
            connection: CommandQueue::default(),
            platform: Box::new(platform),
            storage,
        }
    }

    pub fn handle(&mut self, intent: PadClientIntent) -> PadClientReply {
        match intent {
            // Hanging up lets the screen pause at once, rather than after a silence.
            PadClientIntent::Hidden(true) => self.connection.push(ConnectionCommand::HangUp),
            PadClientIntent::Hidden(false) | PadClientIntent::Reconnected
                if self.is_turned_away() => {}
            PadClientIntent::Reconnected => {
                self.connection.push(ConnectionCommand::Dial(self.code))
            }
            PadClientIntent::Join | PadClientIntent::Hidden(false) => {
                (self.status, self.failed_tries) = (ConnectionStatus::Dialling, 0);
                self.connection.push(ConnectionCommand::Dial(self.code));
            }
            PadClientIntent::Control(control) => {
                pad_messages::input(control).inspect(|&input| self.say(&FromPad::Input(input)));
            }
            PadClientIntent::Rename(name) => {
                self.name.clone_from(&name);
                self.say(&FromPad::Name(name));
            }
            PadClientIntent::Connection(event) => self.hear(event),
        }
        self.connection
            .keep(match self.game.map(|status| status.phase) {
                Some(PadPhase::Ready | PadPhase::Countdown | PadPhase::Running) => {
                    Heartbeat::PingAndPulse
                }
                _ => Heartbeat::Ping,
            });
        PadClientReply {
            to_relay: self.connection.take(),
            buzz: self.buzz.take(),
        }
    }

    pub fn snake(&self) -> Option<usize> {
        self.game?.snake.map(usize::from)
    }

    /// Whether the phone was refused for a reason that trying again by itself would not mend.
    pub fn is_turned_away(&self) -> bool {
        matches!(self.status, ConnectionStatus::Refused(reason) if !reason.should_retry())
    }

    /// Whether the phone has tried in vain for so long that the room is probably gone. It still tries.
    pub fn is_stranded(&self) -> bool {
        self.failed_tries
            >= self
                .token
                .map_or(TRIES_FOR_A_NEW_ROOM, |_| TRIES_FOR_A_KNOWN_ROOM)
    }

    fn say(&mut self, message: &FromPad) {
        if self.status == ConnectionStatus::Connected {
            self.connection.send(message);
        }
    }

    fn now(&self) -> u32 {
        self.platform.steady_ms() as u32
    }

    fn hear(&mut self, event: ConnectionEvent) {
        match event {
            ConnectionEvent::Opened => self.connection.send(&FromPad::Join {
                token: self.token,
                name: self.name.clone(),
            }),
            ConnectionEvent::PingDue => {
                self.connection.send(&FromPad::Pulse(self.now()));
                self.failed_tries += u32::from(self.status == WAITING_FOR_SCREEN);
            }
            ConnectionEvent::PulseDue if self.status == ConnectionStatus::Connected => {
                self.connection.send(&FromPad::Pulse(self.now()));
                self.unanswered_pulses += 1;
                if self.unanswered_pulses > PULSE_TIMEOUT_MS / PULSE_INTERVAL_MS {
                    self.status = ConnectionStatus::CutOff;
                }
            }
            ConnectionEvent::PulseDue => {}
            ConnectionEvent::Message(text) => {
                if let Some(message) = from_json(&text) {
                    self.receive(message);
                }
            }
            ConnectionEvent::Lost(reason) => self.lose(reason),
        }
    }

    fn receive(&mut self, message: ToPad) {
        self.unanswered_pulses = 0;
        if self.status == ConnectionStatus::CutOff {
            self.status = ConnectionStatus::Connected;
        }
        match message {
            ToPad::Seated { token, .. } => {
                (self.token, self.status) = (Some(token), ConnectionStatus::Connected);
                _ = (self.platform.tab_storage()).set(&tab_key(self.code), &token.to_string());
                self.storage
                    .write(LATEST_KEY, &(self.code.to_string(), token));
                // It may have been typed while the screen was away.
                self.say(&FromPad::Name(self.name.clone()));
                self.hear(ConnectionEvent::PulseDue);
            }
            ToPad::Waiting => self.status = WAITING_FOR_SCREEN,
            ToPad::Status(status) => (self.game, self.failed_tries) = (Some(status), 0),
            ToPad::News(news) => self.news = news,
            ToPad::Buzz(buzz) => self.buzz = Some(buzz),
            ToPad::Pong(sent_at) => self.round_trip_ms = Some(self.now().saturating_sub(sent_at)),
        }
    }

    fn lose(&mut self, reason: Option<CloseReason>) {
        if matches!(reason, Some(CloseReason::Removed | CloseReason::SeatGone)) {
            self.token = None;
            self.platform.tab_storage().remove(&tab_key(self.code));
            self.storage.remove(LATEST_KEY);
        }
        self.status = match reason {
            None | Some(CloseReason::Silent | CloseReason::ShuttingDown) => {
                ConnectionStatus::Dialling
            }
            Some(reason) => ConnectionStatus::Refused(reason),
        };
        self.game = self.game.filter(|_| !self.is_turned_away());
        (self.round_trip_ms, self.failed_tries) = (None, self.failed_tries + 1);
    }
}

fn tab_key(code: RoomCode) -> String {
    format!("{LATEST_KEY}.{code}")
}
