use std::sync::Arc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;
use snake_core::{Event, Playback, Twists};
use snake_online::ToServer;
use snake_session::editor::Editor;
use snake_session::kind::Mode;
use snake_session::setup::{Language, Launch, Seating, Settings, Setup, View};
use snake_session::store::{Draft, ImportError, Records};
use snake_session::{Gathering, Intent, Notice, Offer, Phase, Session, Source, Split, Summary};

use super::mirror::Mirror;
use super::scene::Scene;
use crate::platform::host::Browser;
use crate::platform::storage::Area;
use crate::platform::{device, time};

/// The handle that components find in context. They read its signals, and change things only by
/// [sending](Self::send) an intent. Each signal mirrors one thing in the [`Session`].
#[derive(Clone, Copy)]
pub struct Play {
    pub scene: Scene,
    pub phase: ReadSignal<Phase>,
    pub mode: ReadSignal<Mode>,
    pub countdown: ReadSignal<Option<u8>>,
    pub playing_ahead: ReadSignal<Option<(usize, usize)>>,
    pub summary: ReadSignal<Option<Summary>>,
    pub best: ReadSignal<u32>,
    pub best_ms: ReadSignal<Option<u32>>,
    pub splits: ReadSignal<Vec<Split>>,
    pub can_reset: ReadSignal<bool>,
    /// How far ahead of the ghost the player is, in a race.
    pub lead: ReadSignal<Option<i64>>,
    pub is_watched: ReadSignal<bool>,
    pub has_autopilot: ReadSignal<bool>,
    pub hints: ReadSignal<Twists>,
    pub speed: ReadSignal<u16>,
    pub shows_path: ReadSignal<bool>,

    pub settings: ReadSignal<Arc<Settings>>,
    pub setup: ReadSignal<Setup>,
    pub language: Signal<Language>,
    pub view: ReadSignal<View>,
    pub launch: ReadSignal<Launch>,
    pub records: ReadSignal<Arc<Records>>,
    pub offer: ReadSignal<Option<Offer>>,
    pub invitation: ReadSignal<Option<Arc<Playback>>>,
    pub editor: ReadSignal<Option<Arc<Editor>>>,
    pub drafts: ReadSignal<Arc<Vec<Draft>>>,
    pub notices: ReadSignal<Vec<Notice>>,

    pub devices: ReadSignal<Vec<Source>>,
    pub missing: ReadSignal<Vec<Source>>,
    /// The snake of the phone in each seat of the room.
    pub phone_snakes: ReadSignal<[Option<usize>; 4]>,
    pub in_lobby: ReadSignal<bool>,
    pub seating: ReadSignal<Seating>,
    /// The room on a server that the page is in.
    pub gathering: ReadSignal<Option<Gathering>>,
    pub round_trip_ms: ReadSignal<Option<u32>>,

    mirror: StoredValue<Mirror<Session>, LocalStorage>,
    set_events: WriteSignal<Vec<Event>>,
    courier: StoredValue<Option<Callback<ToServer>>>,
    /// When the session wants waking, and the timer that will do it.
    alarm: StoredValue<Option<(f64, Timeout)>, LocalStorage>,
}

impl Play {
    pub fn open(parameters: &[(String, String)]) -> Self {
        let session = Session::open(Browser, Area::Local, parameters, device::window_size());
        let mut mirror = Mirror::new(session);
        let (events, set_events) = signal(Vec::new());
        let chosen_language = mirror.of(|it| it.settings().language);
        let browsers_language = device::language();
        Self {
            scene: Scene::mirrored(&mut mirror, events),
            phase: mirror.of(Session::phase),
            mode: mirror.of(|it| it.run().mode().clone()),
            countdown: mirror.of(Session::countdown),
            playing_ahead: mirror.of(|it| it.run().playing_ahead()),
            summary: mirror.of(|it| it.summary().cloned()),
            best: mirror.of(Session::best),
            best_ms: mirror.of(Session::best_ms),
            splits: mirror.of(|it| it.run().splits()),
            can_reset: mirror.of(Session::can_reset),
            lead: mirror.of(|it| it.run().lead()),
            is_watched: mirror.of(|it| it.run().is_watched()),
            has_autopilot: mirror.of(|it| it.run().has_autopilot()),
            hints: mirror.of(Session::hints),
            speed: mirror.of(Session::speed),
            shows_path: mirror.of(Session::shows_path),

            settings: mirror.of(|it| it.settings().clone()),
            setup: mirror.of(|it| it.settings().setup),
            language: Signal::derive(move || chosen_language.get().unwrap_or(browsers_language)),
            view: mirror.of(Session::view),
            launch: mirror.of(Session::launch),
            records: mirror.of(|it| it.records().clone()),
            offer: mirror.of(Session::offer),
            invitation: mirror.of(|it| it.invitation().cloned()),
            editor: mirror.of(|it| it.editor().cloned()),
            drafts: mirror.of(|it| it.drafts().clone()),
            notices: mirror.of(|it| it.notices().to_vec()),

            devices: mirror.of(|it| it.devices().to_vec()),
            missing: mirror.of(Session::missing),
            phone_snakes: mirror.of(|it| [0, 1, 2, 3].map(|seat| it.snake_of(Source::Phone(seat)))),
            in_lobby: mirror.of(Session::in_lobby),
            seating: mirror.of(Session::seating),
            gathering: mirror.of(Session::gathering),
            round_trip_ms: mirror.of(Session::round_trip_ms),

            mirror: StoredValue::new_local(mirror),
            set_events,
            courier: StoredValue::new(None),
            alarm: StoredValue::new_local(None),
        }
    }

    pub fn send(self, intent: Intent) {
        let reply = self.with_session(|session| session.handle(intent));
        if !reply.events.is_empty() {
            self.set_events.set(reply.events);
        }
        self.set_alarm(reply.wake_at);
    }

    /// Gives the session its way to a room's server.
    pub fn send_messages_with(self, send: impl Fn(ToServer) + Send + Sync + 'static) {
        self.courier.set_value(Some(Callback::new(send)));
    }

    pub fn change_settings(self, change: impl Fn(&mut Settings)) {
        self.with_session(|session| session.change_settings(change));
    }

    /// Changes the rules of the next game.
    pub fn change_setup(self, change: impl Fn(&mut Setup)) {
        self.change_settings(|settings| settings.change_setup(&change));
    }

    pub fn export(self) -> String {
        self.mirror.read_value().source.export()
    }

    pub fn import(self, text: &str) -> Result<usize, ImportError> {
        self.with_session(|session| session.import(text))
    }

    fn with_session<T>(self, act: impl FnOnce(&mut Session) -> T) -> T {
        let mut mirror = self.mirror.write_value();
        let before = mirror.source.phase();
        let answer = act(&mut mirror.source);
        let is_new_game = !before.is_under_way() && mirror.source.phase().is_live();
        if is_new_game {
            self.set_events.set(Vec::new());
        }
        mirror.refresh(is_new_game);
        if let Some(courier) = self.courier.get_value() {
            mirror
                .source
                .take_outgoing()
                .into_iter()
                .for_each(|it| courier.run(it));
        }
        answer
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
