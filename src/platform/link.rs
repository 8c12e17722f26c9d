//! A socket to a room that notices silence and dials again.

use gloo_timers::callback::Interval;
use leptos::prelude::*;
use leptos::task::spawn_local;
use snake_protocol::limits::{PING_INTERVAL_MS, PONG_TIMEOUT_MS, REDIAL_DELAY_MS};
use snake_protocol::{CloseReason, RoomCode};

use super::address;
use super::socket::{self, Socket, SocketEvent};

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

#[derive(Default)]
struct State {
    /// Set while the link should be up.
    code: Option<RoomCode>,
    socket: Option<Socket>,
    /// Kept until the new socket is answered, so that a redial leaves no gap.
    replaced: Option<Socket>,
    dials: u32,
    unanswered: u32,
    is_in_use: bool,
    /// Whether there has been a relay at all.
    was_answered: bool,
    is_probing: bool,
    timer: Option<Interval>,
}

#[derive(Clone, Copy)]
pub struct Link {
    /// The rooms' folder on the server.
    path: &'static str,
    state: StoredValue<State, LocalStorage>,
    listener: StoredValue<Option<Callback<LinkEvent>>>,
}

impl Link {
    pub fn new(path: &'static str) -> Self {
        Self {
            path,
            state: StoredValue::new_local(State::default()),
            listener: StoredValue::new(None),
        }
    }

    pub fn listen(self, hear: impl Fn(LinkEvent) + Send + Sync + 'static) {
        self.listener.set_value(Some(Callback::new(hear)));
    }

    /// Dials, and keeps the link up until the relay refuses it for good or it is closed.
    pub fn open(self, code: RoomCode) {
        self.state.write_value().code = Some(code);
        self.redial();
    }

    pub fn close(self) {
        self.change(|state| (state.code, state.socket, state.replaced) = (None, None, None));
    }

    /// A link that is not in use has no heartbeat, so that a page at rest runs no timer.
    pub fn set_in_use(self, is_in_use: bool) {
        if self.state.read_value().is_in_use != is_in_use {
            self.change(|state| state.is_in_use = is_in_use);
        }
    }

    pub fn redial(self) {
        self.change(|state| {
            let Some(code) = state.code else { return };
            state.dials += 1;
            state.unanswered = 0;
            let (url, dial) = (
                address::socket(&format!("{}/{code}", self.path)),
                state.dials,
            );
            let socket = Socket::dial(&url, move |event| self.hear(dial, event));
            state.replaced = std::mem::replace(&mut state.socket, socket);
        });
    }

    /// A message that cannot go now is dropped, so that nothing is ever played late.
    pub fn send(self, message: &impl serde::Serialize) {
        let text = serde_json::to_string(message).unwrap_or_default();
        let state = self.state.read_value();
        let mut sockets = state.socket.iter().chain(&state.replaced);
        _ = sockets.any(|socket| socket.send(&text));
    }

    /// Makes a change, and sets the timer that the new state needs.
    fn change(self, change: impl FnOnce(&mut State)) {
        let mut state = self.state.write_value();
        change(&mut state);
        state.timer = match (state.code, &state.socket) {
            (Some(_), Some(_)) if state.is_in_use => {
                Some(Interval::new(PING_INTERVAL_MS, move || self.beat()))
            }
            (Some(_), None) if state.is_in_use || state.was_answered => {
                Some(Interval::new(REDIAL_DELAY_MS, move || {
                    spawn_local(self.mend());
                }))
            }
            _ => None,
        };
    }

    fn beat(self) {
        self.state.write_value().unanswered += 1;
        if self.state.read_value().unanswered > MOST_UNANSWERED_BEATS {
            self.lose(None);
            self.redial();
        } else {
            self.tell(LinkEvent::Beat);
        }
    }

    /// Firefox holds back a WebSocket for up to a minute after repeated failures, so only a server
    /// that answers plain HTTP is dialled.
    async fn mend(self) {
        if std::mem::replace(&mut self.state.write_value().is_probing, true) {
            return;
        }
        let is_answering = socket::is_answering("healthz", PONG_TIMEOUT_MS).await;
        self.state.write_value().is_probing = false;
        let is_down = |state: &State| state.code.is_some() && state.socket.is_none();
        match (self.state.with_value(is_down), is_answering) {
            (true, true) => self.redial(),
            (true, false) => self.tell(LinkEvent::Lost(None)),
            (false, _) => {}
        }
    }

    fn hear(self, dial: u32, event: SocketEvent) {
        let is_current = dial == self.state.read_value().dials;
        match event {
            SocketEvent::Opened if is_current => self.tell(LinkEvent::Opened),
            SocketEvent::Closed(code) if is_current => self.lose(CloseReason::from_code(code)),
            SocketEvent::Message(text) => {
                if is_current {
                    let mut state = self.state.write_value();
                    (state.unanswered, state.replaced, state.was_answered) = (0, None, true);
                }
                self.tell(LinkEvent::Message(text));
            }
            _ => {}
        }
    }

    fn lose(self, reason: Option<CloseReason>) {
        if reason.is_some_and(|reason| !reason.should_retry()) {
            self.close();
        } else {
            self.change(|state| (state.socket, state.replaced) = (None, None));
        }
        self.tell(LinkEvent::Lost(reason));
    }

    fn tell(self, event: LinkEvent) {
        if let Some(listener) = self.listener.get_value() {
            untrack(|| listener.run(event));
        }
    }
}
