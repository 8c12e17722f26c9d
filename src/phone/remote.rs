//! The phone's end: it takes a seat in a room and sends what the player does.

use gloo_timers::callback::Interval;
use leptos::ev;
use leptos::prelude::*;
use snake_protocol::limits::{PULSE_INTERVAL_MS, PULSE_TIMEOUT_MS};
use snake_protocol::{Buzz, CloseReason, FromPad, News, Phase, RoomCode, Status, ToPad, Token};
use snake_session::Control;

use super::{messages, token};
use crate::platform::link::{Link, LinkEvent};
use crate::platform::{device, time};

const FOOD_BUZZ_MS: u32 = 25;
const DEATH_BUZZ_MS: u32 = 250;
/// About a second each. A room that was there gets time for a reload or a restart.
const TRIES_FOR_A_KNOWN_ROOM: u32 = 12;
const TRIES_FOR_A_NEW_ROOM: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Connecting,
    Seated,
    /// Seated as far as the socket knows, but nothing has come through it of late.
    CutOff,
    WaitingForScreen,
    Refused(CloseReason),
}

#[derive(Clone, Copy)]
pub struct Remote {
    pub standing: RwSignal<Standing>,
    pub status: RwSignal<Option<Status>>,
    pub news: RwSignal<News>,
    pub round_trip_ms: RwSignal<Option<u32>>,
    failed_tries: RwSignal<u32>,
    unanswered_pulses: StoredValue<u32>,
    code: RoomCode,
    name: Signal<String>,
    token: StoredValue<Option<Token>>,
    link: Link,
}

impl Remote {
    pub fn open(code: RoomCode, name: Signal<String>) -> Self {
        let remote = Self {
            standing: RwSignal::new(Standing::Connecting),
            status: RwSignal::default(),
            news: RwSignal::default(),
            round_trip_ms: RwSignal::default(),
            failed_tries: RwSignal::default(),
            unanswered_pulses: StoredValue::default(),
            code,
            name,
            token: StoredValue::new(token::recall(code)),
            link: Link::new("ws"),
        };
        remote.link.listen(move |event| remote.hear(event));
        remote.link.set_in_use(true);
        remote.join();

        // A name typed while the screen was away goes out when it is back.
        Effect::new(move || {
            if remote.is_seated() {
                remote.link.send(&FromPad::Name(name.get()));
            }
        });
        let is_live = Memo::new(move |_| {
            let phase = remote.status.get().map(|status| status.phase);
            matches!(
                phase,
                Some(Phase::Ready | Phase::Countdown | Phase::Running)
            )
        });
        Effect::new(move |_| {
            let start = || Interval::new(PULSE_INTERVAL_MS, move || remote.pulse());
            is_live.get().then(start)
        });
        // Hanging up lets the screen pause at once, rather than after a silence.
        window_event_listener(ev::visibilitychange, move |_| {
            if document().hidden() {
                remote.link.close();
            } else if !untrack(|| remote.is_turned_away()) {
                remote.join();
            }
        });
        window_event_listener(ev::online, move |_| remote.link.redial());
        remote
    }

    pub fn is_seated(self) -> bool {
        self.standing.get() == Standing::Seated
    }

    pub fn snake(self) -> Option<usize> {
        self.status.get()?.snake.map(usize::from)
    }

    /// Whether it was refused for a reason that trying again by itself would not mend.
    pub fn is_turned_away(self) -> bool {
        matches!(self.standing.get(), Standing::Refused(reason) if !reason.should_retry())
    }

    /// Whether it has tried in vain for so long that the room is probably gone. It still tries.
    pub fn is_stranded(self) -> bool {
        let patience = match *self.token.read_value() {
            Some(_) => TRIES_FOR_A_KNOWN_ROOM,
            None => TRIES_FOR_A_NEW_ROOM,
        };
        self.failed_tries.get() >= patience
    }

    pub fn join(self) {
        self.standing.set(Standing::Connecting);
        self.failed_tries.set(0);
        self.link.open(self.code);
    }

    pub fn send(self, control: Control) {
        if let Some(input) = messages::input(control).filter(|_| untrack(|| self.is_seated())) {
            self.link.send(&FromPad::Input(input));
        }
    }

    fn pulse(self) {
        if self.standing.get_untracked() != Standing::Seated {
            return;
        }
        self.link.send(&FromPad::Pulse(time::now() as u32));
        *self.unanswered_pulses.write_value() += 1;
        if self.unanswered_pulses.get_value() > PULSE_TIMEOUT_MS / PULSE_INTERVAL_MS {
            self.standing.set(Standing::CutOff);
        }
    }

    fn hear(self, event: LinkEvent) {
        match event {
            LinkEvent::Opened => self.link.send(&FromPad::Join {
                token: self.token.get_value(),
                name: self.name.get(),
            }),
            LinkEvent::Beat => {
                self.link.send(&FromPad::Pulse(time::now() as u32));
                if self.standing.get() == Standing::WaitingForScreen {
                    *self.failed_tries.write() += 1;
                }
            }
            LinkEvent::Message(text) => {
                if let Ok(message) = serde_json::from_str(&text) {
                    self.receive(message);
                }
            }
            LinkEvent::Lost(reason) => self.lose(reason),
        }
    }

    fn receive(self, message: ToPad) {
        self.unanswered_pulses.set_value(0);
        if self.standing.get() == Standing::CutOff {
            self.standing.set(Standing::Seated);
        }
        match message {
            ToPad::Seated { token, .. } => {
                self.token.set_value(Some(token));
                token::keep(self.code, token);
                self.standing.set(Standing::Seated);
                self.pulse();
            }
            ToPad::Waiting => self.standing.set(Standing::WaitingForScreen),
            ToPad::Status(status) => {
                self.status.set(Some(status));
                self.failed_tries.set(0);
            }
            ToPad::News(news) => self.news.set(news),
            ToPad::Buzz(Buzz::Death) => device::vibrate(DEATH_BUZZ_MS),
            ToPad::Buzz(_) => device::vibrate(FOOD_BUZZ_MS),
            ToPad::Pong(sent_at) => {
                let ms = (time::now() as u32).saturating_sub(sent_at);
                self.round_trip_ms.set(Some(ms));
            }
            _ => {}
        }
    }

    fn lose(self, reason: Option<CloseReason>) {
        if matches!(reason, Some(CloseReason::Removed | CloseReason::SeatGone)) {
            self.token.set_value(None);
            token::forget(self.code);
        }
        if reason.is_some_and(|reason| !reason.should_retry()) {
            self.status.set(None);
        }
        self.round_trip_ms.set(None);
        *self.failed_tries.write() += 1;
        self.standing.set(match reason {
            Some(CloseReason::ScreenAway) => Standing::WaitingForScreen,
            None | Some(CloseReason::Silent | CloseReason::ShuttingDown) => Standing::Connecting,
            Some(reason) => Standing::Refused(reason),
        });
    }
}
