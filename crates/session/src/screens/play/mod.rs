//! A game with a clock, on this device. Whatever changes its state goes through [`PlayScreen::enter`].

mod relaxed;
mod seats;
mod steps;

use crate::feedback::Notice;
use crate::input::{Control, InputDevice};
use crate::intent::{BrowserEvent, GameIntent, Intent, Navigation, PlaybackIntent};
use crate::play::{COUNT_FROM, COUNT_MS, Phase, PlayState, StepClock};
use crate::screens::{ActiveGame, Screen, SharedState};
use crate::settings::{GameSetup, SettingChange};

/// The screen of a game with a clock, from its deal to its result.
pub struct PlayScreen {
    pub game: ActiveGame,
    /// How many times faster than its pace a game goes while the computer plays it.
    pub speed: u16,
    /// The choices of a game that was continued. Restart deals from them, and the menu keeps its own.
    pub continued_setup: Option<GameSetup>,
    clock: StepClock,
    /// Whether the twists that this game's tips explain have been counted as learned.
    has_taught: bool,
    /// Devices that are away, and whose snakes a bot steers until they are back.
    excused: Vec<InputDevice>,
}

impl PlayScreen {
    pub fn start(game: ActiveGame, shared: &mut SharedState) -> Screen {
        let mut screen = Self::new(game);
        screen.describe_board(shared);
        let next = screen.set_off(shared);
        screen.enter(next, shared)
    }

    /// Shows a game that was saved, paused.
    pub fn continued(game: ActiveGame, shared: &mut SharedState) -> Screen {
        let mut setup = shared.store.settings().setup;
        setup.follow(game.run.rules(), shared.choices.board_area);
        let mut screen = Self::new(game);
        screen.continued_setup = screen.game.mode.follows_menu().then_some(setup);
        screen.describe_board(shared);
        screen.enter(PlayState::Paused, shared)
    }

    fn new(game: ActiveGame) -> Box<Self> {
        Box::new(Self {
            game,
            speed: 1,
            continued_setup: None,
            clock: StepClock::default(),
            has_taught: false,
            excused: Vec::new(),
        })
    }

    pub fn handle(mut self: Box<Self>, intent: Intent, shared: &mut SharedState) -> Screen {
        if let Some(change) = self.game.change_by_other_tab(shared) {
            return self.game.follow_other_tab(change, intent, shared);
        }
        let phase = self.game.state.phase();
        let next = match intent {
            Intent::Go(Navigation::Back) if self.game.dialogs.top().is_none() => {
                return self.game.leave(shared);
            }
            Intent::Game(intent) => return self.handle_game(intent, shared),
            Intent::Control(device, Control::Press(way)) if phase.is_live() => {
                self.steer(device, way, shared)
            }

            Intent::Browser(event) => self.handle_browser(event, shared),
            Intent::Set(SettingChange::StepByStep(_) | SettingChange::Steering(_)) => {
                self.follow_step_setting(shared)
            }
            intent => {
                self.adjust(intent);
                None
            }
        };
        self.enter_if_any(next, shared)
    }

    fn handle_game(mut self: Box<Self>, intent: GameIntent, shared: &mut SharedState) -> Screen {
        let phase = self.game.state.phase();
        let next = match intent {
            GameIntent::Restart => return self.restart(shared),
            GameIntent::GoOn if self.game.leads_on(shared) => return self.game.go_on(shared),
            GameIntent::GoOn if phase.is_finished() => return self.restart(shared),
            GameIntent::Pause if phase.is_live() => Some(PlayState::Paused),
            GameIntent::Resume if phase == Phase::Paused => {
                self.game.note_setting_off(shared);
                Some(self.set_off(shared))
            }
            GameIntent::SeatBots if phase == Phase::Paused => {
                self.excused.extend(self.missing(shared));
                Some(self.set_off(shared))
            }
            GameIntent::GoOn | GameIntent::Pause | GameIntent::Resume | GameIntent::SeatBots => {
                None
            }
        };
        self.enter_if_any(next, shared)
    }

    fn handle_browser(
        &mut self,
        event: BrowserEvent,
        shared: &mut SharedState,
    ) -> Option<PlayState> {
        match event {
            BrowserEvent::Wake => self.wake(shared),
            BrowserEvent::Disconnected(device) => self.lose(device, shared),
            BrowserEvent::LostFocus if self.is_steered_from_afar(shared) => None,
            BrowserEvent::Hidden(true) | BrowserEvent::LostFocus | BrowserEvent::Closing => {
                self.interruption()
            }
            BrowserEvent::Hidden(false)
            | BrowserEvent::Connected(_)
            | BrowserEvent::Resized(..)
            | BrowserEvent::StorageChanged
            | BrowserEvent::LanguageFetched(_) => None,
        }
    }

    /// Handles the intents that never change the [`PlayState`].
    fn adjust(&mut self, intent: Intent) {
        match intent {
            Intent::Control(device, Control::Release(way)) => {
                self.game.run.steering.release(device, way)
            }
            Intent::Playback(PlaybackIntent::SetSpeed(speed)) => self.speed = speed.max(1),
            Intent::Set(SettingChange::Difficulty(difficulty)) => {
                if let Some(setup) = &mut self.continued_setup {
                    setup.choose_difficulty(difficulty);
                }
            }
            Intent::Go(Navigation::Open(dialog)) if self.game.state == PlayState::Paused => {
                self.game.dialogs.open(dialog)
            }
            Intent::Go(Navigation::Back) => self.game.dialogs.close(),
            // Meant for another screen, or for the session.
            _ => {}
        }
    }

    fn enter_if_any(self: Box<Self>, next: Option<PlayState>, shared: &mut SharedState) -> Screen {
        match next {
            Some(state) => self.enter(state, shared),
            None => Screen::Play(self),
        }
    }

    /// Changes the state, and does what the new one asks for.
    fn enter(mut self: Box<Self>, next: PlayState, shared: &mut SharedState) -> Screen {
        self.game.set_state(next);
        match self.game.state {
            PlayState::Ready if self.game.run.playing_ahead().is_some() => {
                self.clock.timer.stop();
                self.clock.timer.set(0.0, shared.now());
            }
            PlayState::Countdown(_) => _ = self.clock.timer.set(COUNT_MS, shared.now()),
            // The step that led here has set the timer.
            PlayState::Running | PlayState::Grace => {}
            PlayState::Paused => {
                self.clock.timer.stop();
                // The release may never arrive, if the window has lost the keyboard.
                self.game.run.steering.release_all();
                self.game.run.was_paused |= self.game.run.game().steps() > 0;
                self.game.save(shared);
            }
            PlayState::Ready | PlayState::Finished(_) => self.clock.timer.stop(),
        }

        Screen::Play(self)
    }

    /// Gets a standing game moving, with a countdown if a person has to be ready for it.
    fn set_off(&mut self, shared: &mut SharedState) -> PlayState {
        self.take_seats(shared);
        let is_unmoved = self.game.run.awaits_direction() && self.game.run.game().steps() == 0;
        if !self.missing(shared).is_empty() {
            PlayState::Paused
        } else if is_unmoved || self.game.run.playing_ahead().is_some() {
            PlayState::Ready
        } else if self.is_step_by_step(shared) {
            PlayState::Running
        } else if self.game.run.is_watched() {
            self.tick(shared)
        } else {
            PlayState::Countdown(COUNT_FROM)
        }
    }

    fn restart(mut self: Box<Self>, shared: &mut SharedState) -> Screen {
        self.game.deal_again(self.continued_setup, shared);
        (self.clock, self.has_taught) = Default::default();
        self.describe_board(shared);
        let next = self.set_off(shared);
        self.enter(next, shared)
    }

    /// Pauses a game that would otherwise go on without its player.
    fn interruption(&self) -> Option<PlayState> {
        let is_moving = matches!(self.game.state.phase(), Phase::Countdown | Phase::Running);
        is_moving.then_some(PlayState::Paused)
    }

    fn lose(&mut self, device: InputDevice, shared: &mut SharedState) -> Option<PlayState> {
        let can_wait = self.interruption().is_some() || self.game.state == PlayState::Paused;
        (can_wait && self.needs(device, shared)).then(|| {
            // They were meant for a moment that has passed.
            self.game.run.drop_turns();
            shared.notices.show(Notice::Disconnected(device));
            PlayState::Paused
        })
    }

    pub fn wake_at(&self) -> Option<f64> {
        self.clock.timer.deadline()
    }
}
