//! The way in to the session: it takes an intent, refreshes the signals and carries out the reply.

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use snake_session::setup::Setting;
use snake_session::store::{ImportError, Imported};
use snake_session::{Intent, OnlineIntent, PadIntent, Session};

use super::mirror::Mirror;
use crate::platform::line::Line;
use crate::platform::time;

pub fn use_send() -> impl Fn(Intent) + Copy + Send + Sync {
    let sender = expect_context::<Sender>();
    move |intent| sender.send(intent)
}

/// For a button: `on_press=sending(Intent::Exit)`.
pub fn sending(intent: Intent) -> Callback<()> {
    let send = use_send();
    Callback::new(move |()| send(intent.clone()))
}

/// For a field: `on_change=setting(Setting::Theme)`.
pub fn setting<T>(setting: fn(T) -> Setting) -> impl Fn(T) + Copy + Send + Sync {
    let send = use_send();
    move |value| send(Intent::Set(setting(value)))
}

#[derive(Clone, Copy)]
pub struct Sender {
    mirror: StoredValue<Mirror<Session>, LocalStorage>,
    /// When the session wants waking, and the timer that will do it.
    alarm: StoredValue<Option<(f64, Timeout)>, LocalStorage>,
    relay: Line,
    room: Line,
}

impl Sender {
    pub(super) fn new(mirror: Mirror<Session>) -> Self {
        let sender = Self {
            mirror: StoredValue::new_local(mirror),
            alarm: StoredValue::new_local(None),
            relay: Line::new("ws"),
            room: Line::new("ws/play"),
        };
        (sender.relay).listen(move |it| sender.send(Intent::Pads(PadIntent::Heard(it))));
        (sender.room).listen(move |it| sender.send(Intent::Online(OnlineIntent::Heard(it))));
        sender
    }

    pub fn export(self) -> String {
        self.mirror.write_value().source.export()
    }

    pub fn import(self, text: &str) -> Result<Imported, ImportError> {
        let outcome = self.mirror.write_value().source.import(text);
        self.send(Intent::StorageChanged);
        outcome
    }

    fn send(self, intent: Intent) {
        let reply = self.mirror.write_value().source.handle(intent);
        self.mirror.read_value().refresh();
        self.relay.obey(reply.to_relay);
        self.room.obey(reply.to_room);
        self.set_alarm(reply.wake_at);
    }

    fn set_alarm(self, wake_at: Option<f64>) {
        let ring = move || {
            self.alarm.set_value(None);
            self.send(Intent::Wake);
        };
        let timer = |at: f64| (at, Timeout::new((at - time::now()).ceil() as u32, ring));
        if self.alarm.read_value().as_ref().map(|(at, _)| *at) != wake_at {
            self.alarm.set_value(wake_at.map(timer));
        }
    }
}
