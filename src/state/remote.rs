use leptos::ev;
use leptos::prelude::*;
use snake_online::Status;
use snake_protocol::{self as wire, Buzz, News, RoomCode};
use snake_session::pads::{Remote, RemoteIntent};

use super::host::Browser;
use super::mirror::Mirror;
use crate::platform::device;
use crate::platform::line::Line;
use crate::platform::storage::Area;

const MEAL_BUZZ_MS: u32 = 25;
const CRASH_BUZZ_MS: u32 = 250;

/// The [`Remote`] of a phone that is the gamepad, as signals.
#[derive(Clone, Copy)]
pub struct Gamepad {
    pub status: Signal<Status>,
    pub game: Signal<Option<wire::Status>>,
    pub snake: Signal<Option<usize>>,
    pub news: Signal<News>,
    pub round_trip_ms: Signal<Option<u32>>,
    pub is_stranded: Signal<bool>,
    /// Whether the player has to do something to get back in.
    pub is_lost: Signal<bool>,
    mirror: StoredValue<Mirror<Remote>, LocalStorage>,
    line: Line,
}

impl Gamepad {
    pub fn join(code: RoomCode, name: Signal<String>) -> Self {
        let mut mirror = Mirror::new(Remote::new(Browser, Area::Local, code));
        let pad = Self {
            status: mirror.of(|it| it.status),
            game: mirror.of(|it| it.game),
            snake: mirror.of(Remote::snake),
            news: mirror.of(|it| it.news.clone()),
            round_trip_ms: mirror.of(|it| it.round_trip_ms),
            is_stranded: mirror.of(Remote::is_stranded),
            is_lost: mirror.of(|it| it.is_turned_away() || it.is_stranded()),
            mirror: StoredValue::new_local(mirror),
            line: Line::new("ws"),
        };
        pad.line.listen(move |it| pad.send(RemoteIntent::Heard(it)));
        pad.send(RemoteIntent::Join);
        Effect::new(move || pad.send(RemoteIntent::Rename(name.get())));
        window_event_listener(ev::visibilitychange, move |_| {
            pad.send(RemoteIntent::Hidden(document().hidden()));
        });
        window_event_listener(ev::online, move |_| pad.send(RemoteIntent::Reconnected));
        pad
    }

    pub fn send(self, intent: RemoteIntent) {
        let reply = self.mirror.write_value().source.handle(intent);
        self.mirror.read_value().refresh();
        self.line.obey(reply.to_relay);
        match reply.buzz {
            Some(Buzz::Death) => device::vibrate(CRASH_BUZZ_MS),
            Some(_) => device::vibrate(MEAL_BUZZ_MS),
            None => {}
        }
    }
}
