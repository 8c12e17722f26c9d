//! The state machine. [`Session::handle`] turns an intent into the next state, and
//! [`Session::enter`] is the only place where the state changes.

mod controls;
mod dealing;
mod editing;
mod hints;
mod keeping;
mod online;
mod ticking;
mod view;

use std::sync::Arc;

use snake_core::Event;

pub use keeping::Offer;
pub use online::{Gathering, Network};

use crate::alarm::{Alarm, Stride};
use crate::devices::Devices;
use crate::editor::{Edit, Editor};
use crate::host::{Host, Storage};
use crate::intent::Intent;
use crate::kind::{Daily, Mode, Relaxed, Sprint, Watch};
use crate::menu::Menu;
use crate::notice::{Notice, Notices};
use crate::phase::State;
use crate::result_guard::ResultGuard;
use crate::run::Run;
use crate::setup::{Board, Launch, Settings, query};
use crate::store::{Draft, ImportError, SavedGame, Store};
use crate::strain::Strain;

const COUNT_MS: f64 = 500.0;

/// What an intent led to.
#[derive(Debug, PartialEq)]
pub struct Reply {
    /// What happened on the board, plain moves aside.
    pub events: Vec<Event>,
    /// When to send [`Intent::Wake`], on the host's steady clock. It replaces any earlier time.
    pub wake_at: Option<f64>,
}

pub struct Session {
    host: Box<dyn Host>,
    store: Store,
    menu: Menu,
    devices: Devices,
    notices: Notices,
    state: State,
    /// The game on the board. Behind the menu, that is the one that Start would deal.
    run: Run,
    alarm: Alarm,
    strain: Strain,
    guard: ResultGuard,
    /// `None` when the board jumped to where it is.
    stride: Option<Stride>,
    events: Vec<Event>,
    /// How many times faster than its pace a watched game goes.
    speed: u16,
    shows_path: bool,
    is_hidden: bool,
    /// The game last left with points, in case leaving it was a slip.
    left: Option<SavedGame>,
    /// What this tab last saved or continued. Anything else in storage is another tab's doing.
    own_save: Option<SavedGame>,
    /// An undecided match that gave its place in storage to a solo game, until that is over.
    waiting_match: Option<SavedGame>,
    offer: Option<Offer>,
    /// Whether another tab has written since this one last looked.
    is_behind_storage: bool,
    /// While it is open, or its draft is being tested.
    editor: Option<Arc<Editor>>,
    drafts: Arc<Vec<Draft>>,
    stay: Option<online::Stay>,
    /// Whether a room that was left has yet to be told.
    farewell: bool,
}

impl Session {
    /// Opens at the menu. `parameters` are the address's, tidied; `stage` is the room for the board.
    pub fn open(
        host: impl Host + 'static,
        storage: impl Storage + 'static,
        parameters: &[(String, String)],
        stage: (u32, u32),
    ) -> Self {
        let mut store = Store::open(Box::new(storage));
        if !query::chooses_a_game(parameters) {
            store.welcome_newcomer(Board::suiting(stage));
        }
        let (launch, complaints) = query::apply(parameters, store.settings_for_now());
        let menu = Menu::new(launch, stage);
        let mut session = Self {
            run: dealing::preview(store.settings().setup, &menu),
            host: Box::new(host),
            store,
            menu,
            devices: Devices::default(),
            notices: Notices::default(),
            state: State::Menu,
            alarm: Alarm::default(),
            strain: Strain::default(),
            guard: ResultGuard::default(),
            stride: None,
            events: Vec::new(),
            speed: 1,
            shows_path: false,
            is_hidden: false,
            left: None,
            own_save: None,
            waiting_match: None,
            offer: None,
            is_behind_storage: false,
            editor: None,
            drafts: Arc::default(),
            stay: None,
            farewell: false,
        };
        complaints
            .into_iter()
            .for_each(|it| session.notices.say(it));
        session.recover_backups();
        session.enter(State::Menu);
        session.settle();
        if let Some(number) = launch.challenge {
            session.handle(Intent::PlayChallenge(number));
        } else if launch.editor {
            session.handle(Intent::Edit(Edit::Open));
        }
        session
    }

    pub fn handle(&mut self, intent: Intent) -> Reply {
        if let Some(next) = self.react(intent) {
            self.enter(next);
        }
        self.settle();
        Reply {
            events: std::mem::take(&mut self.events),
            wake_at: self.alarm.deadline(),
        }
    }

    /// Makes a change both to the settings in use and to the stored ones.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        self.store.change_settings(&change);
        self.settle();
    }

    /// Everything that is stored, as the text of one file.
    pub fn export(&self) -> String {
        self.store.export()
    }

    /// Merges a file from [`Self::export`] into what is stored, and counts the runs that were new.
    pub fn import(&mut self, text: &str) -> Result<usize, ImportError> {
        let (new_runs, game) = self.store.import(text)?;
        game.into_iter().for_each(|game| self.adopt(game));
        self.refresh_offer();
        self.settle();
        Ok(new_runs)
    }

    /// The next state, if `intent` leads to one. An intent that makes no sense now does nothing.
    fn react(&mut self, intent: Intent) -> Option<State> {
        let phase = self.state.phase();
        match intent {
            _ if self.room_takes(&intent) => {}
            Intent::Network(news) => return self.hear(news),
            Intent::Control(source, control) => return self.obey(source, control),
            Intent::Start if self.state == State::Menu => return self.start_chosen(),
            Intent::Continue if self.state == State::Menu => return self.continue_offered(),
            Intent::PlayDaily => {
                return Some(self.start(Mode::Daily(Daily::at(self.host.moment()))));
            }
            Intent::PlayRelaxed => return Some(self.start(Mode::Relaxed(Relaxed))),
            Intent::PlayChallenge(number) => return self.start_challenge(number),
            Intent::Invite(code) => return self.invite(&code),
            Intent::Watch => return Some(self.start(Mode::Watch(Watch))),
            Intent::Replay(code) => return self.start_replay(&code),
            Intent::Race(code) => return self.start_race(&code),
            Intent::ReopenRace(code) if !self.is_race_saved(&code) => {
                return self.start_race(&code);
            }

            Intent::Pause if phase.is_live() => return Some(State::Paused),
            Intent::Resume if self.state == State::Paused => return Some(self.set_off()),
            Intent::Restart if self.state != State::Menu => return Some(self.restart()),
            Intent::GoOn if phase.is_finished() => return Some(self.go_on()),
            Intent::Exit if self.state != State::Menu || self.stay.is_some() => {
                return Some(self.exit());
            }
            Intent::SeatBots if self.state == State::Paused => return Some(self.seat_bots()),
            Intent::Seek(step) => return self.seek(step),
            Intent::SetSpeed(speed) => self.speed = speed.max(1),
            Intent::ShowPath(on) => self.shows_path = on,
            Intent::SwitchView => self.switch_view(),
            Intent::SwitchSound => {
                let sound = !self.store.settings().sound;
                self.change_settings(|settings| settings.sound = sound);
            }

            Intent::StandardGame => {
                self.menu.launch = Launch::default();
                self.change_settings(Settings::choose_standard_game);
            }
            Intent::OpenLobby if self.state == State::Menu => {
                self.menu.open_lobby(self.devices.connected());
            }
            Intent::CloseLobby => self.menu.in_lobby = false,
            Intent::DeclineInvitation if self.menu.invitation.take().is_some() => {
                return Some(State::Menu);
            }
            Intent::Edit(edit) => return self.edit(edit),
            Intent::SetSeat(index, seat) => {
                self.menu.set_seat(index, seat, self.devices.connected());
            }
            Intent::RestoreSeating(seating) => self.menu.seating = seating,
            Intent::Say(notice) => self.notices.say(notice),
            Intent::DismissNotices => self.notices.retract(|_| true),

            Intent::Wake => return self.wake(),
            Intent::Connected(source) => self.connect(source),
            Intent::Disconnected(source) => return self.disconnect(source),
            Intent::Hidden(is_hidden) => {
                self.is_hidden = is_hidden;
                return self.interruption().filter(|_| is_hidden);
            }
            Intent::LostFocus if !self.devices.is_phone_steering(&self.run.mode) => {
                return self.interruption();
            }
            Intent::Closing => return self.interruption(),
            Intent::Resized(width, height) => self.menu.stage = (width, height),
            Intent::StorageChanged => self.is_behind_storage = true,
            _ => {}
        }
        None
    }

    /// Changes the state, and does what the new one asks for.
    fn enter(&mut self, next: State) {
        self.state = next;
        let now = self.host.steady_ms();
        match self.state {
            State::Ready if self.run.playing_ahead().is_some() => {
                self.alarm.stop();
                self.alarm.set(0.0, now);
            }
            State::Countdown(_) => _ = self.alarm.set(COUNT_MS, now),
            // The step that led here has set the alarm.
            State::Running | State::Brink => {}
            State::Paused => {
                self.alarm.stop();
                // The release may never arrive, if the window has lost the keyboard.
                self.run.release_all();
                self.run.was_paused |= self.run.game().steps() > 0;
                self.save();
            }
            State::Menu => {
                self.load(dealing::preview(self.store.settings().setup, &self.menu));
                self.refresh_offer();
            }
            State::Ready | State::Finished(_) => self.alarm.stop(),
        }
        if self.state != State::Paused {
            self.notices
                .retract(|it| matches!(it, Notice::Disconnected(_)));
        }
    }

    /// Brings up to date whatever follows from the rest.
    fn settle(&mut self) {
        self.follow_room();
        self.catch_up_with_storage();
        let setup = self.store.settings().setup;
        let shows_menu = self.state == State::Menu && self.menu.invitation.is_none();
        if shows_menu && *self.run.game().rules() != setup.rules(1, self.menu.stage) {
            self.load(dealing::preview(setup, &self.menu));
        }
        for notice in self.store.take_complaints() {
            self.notices.say_once(notice);
        }
    }

    /// Makes `run` the game on the board, standing still.
    fn load(&mut self, run: Run) {
        let rules = *run.game().rules();
        self.alarm.stop();
        self.stride = None;
        self.strain = Strain::default();
        self.run = run;
        if let Mode::Sprint(sprint) = &mut self.run.mode {
            *sprint = Sprint::against_best(
                rules,
                self.store.records(),
                self.store.settings().sprint_ghost,
            );
            self.run.meet_rival();
        }
    }
}
