use leptos::ev;
use leptos::prelude::*;
use snake_online::ConnectionStatus;
use snake_protocol::{self as wire, Buzz, News, RoomCode};
use snake_session::net::{PadClient, PadClientIntent};

use super::browser_platform::BrowserPlatform;
use super::mirror::Mirror;
use crate::app_signal::AppSignal;
use crate::platform::connection::Connection;
use crate::platform::device;
use crate::platform::storage::StorageArea;
use crate::text::use_text;

const MEAL_BUZZ_MS: u32 = 25;
const CRASH_BUZZ_MS: u32 = 250;

/// The [`PadClient`] of a phone that is the gamepad, as signals.
#[derive(Clone, Copy)]
pub struct PadContext {
    pub status: AppSignal<ConnectionStatus>,
    pub game: AppSignal<Option<wire::PadStatus>>,
    pub snake: AppSignal<Option<usize>>,
    pub news: AppSignal<News>,
    pub round_trip_ms: AppSignal<Option<u32>>,
    pub is_stranded: AppSignal<bool>,
    /// Whether the player has to do something to get back in.
    pub is_lost: AppSignal<bool>,
    mirror: StoredValue<Mirror<PadClient>, LocalStorage>,
    connection: Connection,
}

impl PadContext {
    pub fn join(code: RoomCode, name: Signal<String>) -> Self {
        let platform = BrowserPlatform { text: use_text() };
        let mut mirror = Mirror::new(PadClient::new(platform, StorageArea::Local, code));
        let pad = Self {
            status: mirror.of(|client| client.status),
            game: mirror.of(|client| client.game),
            snake: mirror.of(PadClient::snake),
            news: mirror.of(|client| client.news.clone()),
            round_trip_ms: mirror.of(|client| client.round_trip_ms),
            is_stranded: mirror.of(PadClient::is_stranded),
            is_lost: mirror.of(|client| client.is_turned_away() || client.is_stranded()),
            mirror: StoredValue::new_local(mirror),
            connection: Connection::new("ws"),
        };
        pad.connection
            .listen(move |event| pad.send(PadClientIntent::Connection(event)));
        pad.send(PadClientIntent::Join);
        Effect::new(move || pad.send(PadClientIntent::Rename(name.get())));
        window_event_listener(ev::visibilitychange, move |_| {
            pad.send(PadClientIntent::Hidden(document().hidden()));
        });
        window_event_listener(ev::online, move |_| pad.send(PadClientIntent::Reconnected));
        pad
    }

    pub fn send(self, intent: PadClientIntent) {
        let reply = self.mirror.write_value().source.handle(intent);
        self.mirror.read_value().refresh();
        self.connection.execute(reply.to_relay);
        match reply.buzz {
            Some(Buzz::Death) => device::vibrate(CRASH_BUZZ_MS),
            Some(_) => device::vibrate(MEAL_BUZZ_MS),
            None => {}
        }
    }
}
