//! A socket to the relay that notices silence and dials again.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use snake_protocol::limits::{PING_INTERVAL_MS, PONG_TIMEOUT_MS};
use snake_protocol::{CloseReason, RoomCode};

use crate::platform::socket::{Socket, SocketEvent};
use crate::platform::{address, json};

/// Counting beats rather than time keeps a hidden tab, whose timers crawl, from giving up.
const MOST_UNANSWERED_BEATS: u32 = PONG_TIMEOUT_MS / PING_INTERVAL_MS;

pub enum LinkEvent {
    /// Time to say hello.
    Opened,
    /// Time to ping.
    Beat,
    Message(String),
    /// Without a reason, the network failed.
    Lost(Option<CloseReason>),
}

pub trait Listener {
    fn hear(&self, event: LinkEvent);
}

#[derive(Default)]
struct State {
    /// Set while the link should be up.
    listener: Option<(RoomCode, &'static dyn Listener)>,
    socket: Option<Socket>,
    /// Kept until the new socket is answered, so that a redial leaves no gap.
    replaced: Option<Socket>,
    dials: u32,
    unanswered: u32,
    heartbeat: Option<Interval>,
}

#[derive(Clone, Copy)]
pub struct Link(StoredValue<State, LocalStorage>);

impl Link {
    pub fn new() -> Self {
        Self(StoredValue::new_local(State::default()))
    }

    /// Dials, and keeps the link up until the relay refuses it for good or it is closed.
    pub fn open(self, code: RoomCode, listener: &'static dyn Listener) {
        self.0.write_value().listener = Some((code, listener));
        self.set_heartbeat(true);
        self.redial();
    }

    pub fn close(self) {
        let mut state = self.0.write_value();
        *state = State {
            dials: state.dials,
            ..State::default()
        };
    }

    /// Without a heartbeat the link uses no timer, and nothing mends it if it breaks.
    pub fn set_heartbeat(self, on: bool) {
        let mut state = self.0.write_value();
        if !on || state.listener.is_none() {
            state.heartbeat = None;
        } else if state.heartbeat.is_none() {
            state.heartbeat = Some(Interval::new(PING_INTERVAL_MS, move || self.beat()));
        }
    }

    pub fn redial(self) {
        let mut state = self.0.write_value();
        let Some((code, _)) = state.listener else {
            return;
        };
        state.dials += 1;
        state.unanswered = 0;
        let dial = state.dials;
        let socket = Socket::dial(&address::socket(&format!("ws/{code}")), move |event| {
            self.hear(dial, event)
        });
        state.replaced = std::mem::replace(&mut state.socket, socket);
    }

    /// A message that cannot go now is dropped, so that nothing is ever played late.
    pub fn send(self, message: &impl serde::Serialize) {
        let text = json::write(message);
        let state = self.0.read_value();
        _ = state
            .socket
            .iter()
            .chain(&state.replaced)
            .any(|socket| socket.send(&text));
    }

    fn beat(self) {
        let (is_down, is_silent) = {
            let mut state = self.0.write_value();
            state.unanswered += 1;
            (
                state.socket.is_none(),
                state.unanswered > MOST_UNANSWERED_BEATS,
            )
        };
        if !is_down && !is_silent {
            return self.tell(LinkEvent::Beat);
        }
        if !is_down {
            self.lose(None);
        }
        self.redial();
    }

    fn hear(self, dial: u32, event: SocketEvent) {
        let is_current = dial == self.0.read_value().dials;
        match event {
            SocketEvent::Opened if is_current => self.tell(LinkEvent::Opened),
            SocketEvent::Closed(code) if is_current => self.lose(CloseReason::from_code(code)),
            SocketEvent::Message(text) => {
                if is_current {
                    self.0
                        .update_value(|state| (state.unanswered, state.replaced) = (0, None));
                }
                self.tell(LinkEvent::Message(text));
            }
            _ => {}
        }
    }

    fn lose(self, reason: Option<CloseReason>) {
        self.0
            .update_value(|state| (state.socket, state.replaced) = (None, None));
        let listener = self.0.read_value().listener;
        if reason.is_some_and(|reason| !reason.should_retry()) {
            self.close();
        }
        listener.inspect(|(_, listener)| untrack(|| listener.hear(LinkEvent::Lost(reason))));
    }

    fn tell(self, event: LinkEvent) {
        let listener = self.0.read_value().listener;
        if let Some((_, listener)) = listener {
            untrack(|| listener.hear(event));
        }
    }
}
