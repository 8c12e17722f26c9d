//! The one object that the page talks to. It holds the screen that shows, and beside it what every
//! screen shares. An intent goes to both, and then whatever follows from them is brought up to date.
//!
//! May use: `editor`, `feedback`, `input`, `intent`, `modes`, `narration`, `net`, `platform`,
//! `play`, `progress`, `route`, `screens`, `settings`, `store`.

mod controls;
mod keys;
mod pads;
mod switch;
mod view;

pub use keys::KeyPress;
pub use switch::{SwitchOption, SwitchScan};

use snake_core::{Classic, Rules};

use crate::editor::EditorIntent;
use crate::feedback::{LatestEvents, Notice};
use crate::intent::{BrowserEvent, Intent, Navigation, SessionIntent};
use crate::net::{ConnectionCommand, PadIntent};
use crate::platform::{Platform, Storage};
use crate::play::{Deal, Phase, Run, opening};
use crate::progress::changes_for_medals;
use crate::route::{Dialog, TabChoices, query};
use crate::screens::{Screen, SharedState};
use crate::settings::{BoardChoice, SettingChange, SteeringStyle};
use crate::store::{ImportError, ImportSummary, RunId, Store};

/// The time by which the end of a game is on the screen, and its record can be written.
const DRAWING_MS: f64 = 200.0;

/// What the page is to do after an intent.
#[derive(Debug, PartialEq)]
pub struct Reply {
    /// When to send [`BrowserEvent::Wake`], on the platform's steady clock. It replaces any earlier
    /// time.
    pub wake_at: Option<f64>,
    pub to_relay: Vec<ConnectionCommand>,
    pub to_room: Vec<ConnectionCommand>,
}

pub struct Session {
    screen: Screen,
    shared: SharedState,
    /// The game that Start would deal, which shows while none is played.
    preview: Run,
    latest: LatestEvents,
    scan: SwitchScan,
    /// When the one switch's highlight moves on.
    scan_due_at: Option<f64>,
}

impl Session {
    /// Opens at the menu. `parameters` are the address's, tidied; `board_area` is the room for the board.
    pub fn open(
        platform: impl Platform + 'static,
        storage: impl Storage + 'static,
        parameters: &[(String, String)],
        board_area: (u32, u32),
    ) -> Self {
        let mut store = Store::open(Box::new(storage), platform.random_id());
        if !query::chooses_a_game(parameters) {
            store.set_first_visit_defaults(BoardChoice::suiting(board_area));
        }
        let (launch, complaints) = query::apply(parameters, store.settings_for_now());
        let choices = TabChoices::new(launch, board_area, platform.tab_storage());
        let mut shared = SharedState::new(Box::new(platform), store, choices);
        for notice in complaints {
            shared.notices.show(notice);
        }
        let now = shared.unix_ms();
        for game in shared.store.recover_games() {
            shared.saves.adopt(&mut shared.store, game, now);
        }
        let mut session = Self {
            screen: Screen::default(),
            preview: preview(shared.context().rules(1), &mut shared),
            shared,
            latest: LatestEvents::default(),
            scan: SwitchScan::default(),
            scan_due_at: None,
        };
        session.settle();
        session
    }

    pub fn handle(&mut self, intent: Intent) -> Reply {
        let deal = self.run().number;
        self.shared.store.may_make_room = !matches!(
            intent,
            Intent::Browser(BrowserEvent::Hidden(true)) | Intent::Browser(BrowserEvent::Closing)
        );
        self.shared.store.write_waiting_records();
        let is_waking = intent == BrowserEvent::Wake.into();
        self.react(intent);
        self.settle();
        self.update_scan(is_waking);
        if self.run().number != deal {
            self.latest = LatestEvents::default();
        }
        let events = std::mem::take(&mut self.shared.events);
        self.latest.note(&events);
        self.update_pads(&events);
        let write_at =
            (self.shared.store.has_waiting_records).then(|| self.shared.now() + DRAWING_MS);
        Reply {
            wake_at: self.screen.wake_at().or(write_at).or(self.scan_due_at),
            to_relay: self.shared.pads.take_commands(),
            to_room: self.shared.to_room.take(),
        }
    }

    /// Everything that is stored, as the text of one file.
    pub fn export(&mut self) -> String {
        self.shared.store.export()
    }

    /// Merges a file from [`Self::export`] into what is stored.
    pub fn import(&mut self, text: &str) -> Result<ImportSummary, ImportError> {
        let (now, SharedState { store, saves, .. }) = (self.shared.unix_ms(), &mut self.shared);
        let imported = store.import(text, |store, game| saves.adopt(store, game, now));
        self.settle();
        imported
    }

    fn react(&mut self, intent: Intent) {
        let (phase, shared) = (self.phase(), &mut self.shared);
        match &intent {
            &Intent::Control(device, control) => return self.handle_control(device, control),
            Intent::Pads(pad_intent) => {
                for event in shared.pads.handle(pad_intent, phase, &*shared.platform) {
                    self.react(event.into());
                }
            }
            Intent::Session(own) => self.handle_own(own.clone()),
            Intent::Set(setting) => shared.set(setting),
            &Intent::Browser(event) => return self.handle_browser(event),
            Intent::Go(Navigation::Arrive(_)) => shared.pads.restore(&*shared.platform),
            Intent::Go(Navigation::Open(Dialog::Phone)) => {
                self.react(Intent::Pads(PadIntent::Invite(true)))
            }
            Intent::Edit(EditorIntent::Change(_)) => {
                shared.notices.remove_if(Notice::is_about_a_field)
            }
            Intent::Go(_)
            | Intent::Menu(_)
            | Intent::Game(_)
            | Intent::Puzzle(_)
            | Intent::Playback(_)
            | Intent::Edit(_)
            | Intent::Room(_) => {}
        }
        self.pass_to_screen(intent);
    }

    fn handle_own(&mut self, intent: SessionIntent) {
        let (other_view, is_cube) = (self.view().other(), self.is_cube());
        let shared = &mut self.shared;
        match intent {
            SessionIntent::PlayForMedals => {
                let setup = shared.store.settings().setup;
                changes_for_medals(setup, shared.choices.board_area)
                    .for_each(|change| shared.set(&change));
            }
            SessionIntent::SwitchView if is_cube => shared.choices.cube_view = other_view,
            SessionIntent::SwitchView => shared.set(&SettingChange::View(other_view)),
            SessionIntent::SwitchSound => {
                shared.set(&SettingChange::Sound(!shared.store.settings().sound))
            }
            SessionIntent::SwitchStepByStep => {
                let change = SettingChange::StepByStep(!shared.store.settings().step_by_step);
                self.react(Intent::Set(change));
            }
            SessionIntent::ShowPath(is_shown) => shared.choices.shows_path = is_shown,
            SessionIntent::ShowDay(day) => shared.choices.shown_day = Some(day),
            SessionIntent::RemoveFriend(code) => shared.store.remove_friend(&code),
            SessionIntent::Ask(question) => {
                if let Some((run, _)) = self.screen.game() {
                    shared.narrator.answer(question, run);
                }
            }
            SessionIntent::ShowNotice(notice) => {
                shared.notices.remove_if(Notice::is_about_a_field);
                shared.notices.show(notice);
            }
            SessionIntent::DismissNotices => shared.notices.remove_if(|_| true),
        }
    }

    fn handle_browser(&mut self, event: BrowserEvent) {
        let shared = &mut self.shared;
        match event {
            BrowserEvent::Hidden(is_hidden) => shared.is_hidden = is_hidden,
            BrowserEvent::Resized(width, height) => shared.choices.board_area = (width, height),
            BrowserEvent::StorageChanged => {
                shared.store.fall_behind();
                shared.saves.forget_offers();
            }
            BrowserEvent::LanguageFetched(missing) => {
                (shared.notices).remove_if(|notice| matches!(notice, Notice::NoLanguage(_)));
                if let Some(language) = missing {
                    shared.notices.show(Notice::NoLanguage(language));
                }
            }
            BrowserEvent::Wake
            | BrowserEvent::LostFocus
            | BrowserEvent::Closing
            | BrowserEvent::Connected(_)
            | BrowserEvent::Disconnected(_) => {}
        }
        // The screen must hear of a device before the list of devices changes.
        self.pass_to_screen(event.into());
        if let BrowserEvent::Connected(device) = event {
            self.shared.devices.connect(device);
            self.shared
                .notices
                .remove_if(|notice| *notice == Notice::Disconnected(device));
        } else if let BrowserEvent::Disconnected(device) = event {
            self.shared.devices.disconnect(device);
        }
    }

    fn pass_to_screen(&mut self, intent: Intent) {
        self.screen = std::mem::take(&mut self.screen).handle(intent, &mut self.shared);
    }

    /// Brings up to date whatever follows from the rest.
    fn settle(&mut self) {
        let (phase, shared) = (self.phase(), &mut self.shared);
        // Reading many records takes several steps' time, so it waits until the snake stands still.
        if self.screen.wake_at().is_none() {
            shared.store.catch_up();
        }
        if let Screen::Menu(_) = self.screen {
            shared.saves.refresh_offers(&mut shared.store);
        } else {
            shared.saves.forget_offers();
            shared.refused_link = None;
        }
        let rooms_rules = match &self.screen {
            Screen::Room(room) => room.rules(),
            _ => None,
        };
        let rules = rooms_rules.unwrap_or_else(|| shared.context().rules(1));
        if phase == Phase::Menu && *self.preview.rules() != rules {
            self.preview = preview(rules, shared);
        }
        if phase != Phase::Paused {
            shared
                .notices
                .remove_if(|notice| matches!(notice, Notice::Disconnected(_)));
        }
        if phase.is_live() {
            let is_for_a_pause = |notice: &Notice| {
                matches!(
                    notice,
                    Notice::DataAtRisk | Notice::EndedElsewhere | Notice::FriendAdded(_)
                )
            };
            shared.notices.remove_if(is_for_a_pause);
        }
        shared
            .devices
            .offer_key_pairs(shared.store.settings().steering == SteeringStyle::Relative);
        if !phase.is_live() || self.screen.active_game().is_none() {
            shared.narrator.cursor = None;
        }
        for notice in shared.store.take_notices() {
            shared.notices.show_once(notice);
        }
    }

    fn is_cube(&self) -> bool {
        self.run().rules().classic() == Some(Classic::Cube)
    }
}

fn preview(rules: Rules, shared: &mut SharedState) -> Run {
    let chosen = shared.choices.launch.seed;
    let seed = chosen.unwrap_or_else(|| opening::with_food_ahead(rules, 0));
    shared.numbered(Run::new(RunId::default(), Deal::new(rules, seed)))
}
