//! What a device's few controls mean in each phase, and what its coming and going does.

use snake_core::{Classic, Direction};

use super::Session;
use crate::intent::{Control, Intent};
use crate::notice::Notice;
use crate::phase::{Phase, State};
use crate::source::Source;

/// From a faster game than this, a player who takes over needs a countdown to find the snake.
const FASTEST_HANDOVER: u16 = 2;

impl Session {
    pub(super) fn obey(&mut self, source: Source, control: Control) -> Option<State> {
        if let Control::Release(direction) = control {
            self.run.release(source, direction);
            return None;
        }
        if self.is_hidden || !self.devices.is_obeyed(source, &self.run.mode) {
            return None;
        }
        let is_guarded = self.state.phase().is_finished()
            && matches!(control, Control::Start | Control::Restart | Control::Exit);
        if is_guarded && !self.guard.lets_through(self.host.steady_ms()) {
            return None;
        }
        let intent = match (control, self.state.phase()) {
            (Control::Press(direction), phase) if phase.is_live() => {
                return self.steer(source, direction);
            }
            (Control::Start | Control::Reset, Phase::Menu) => Intent::Start,
            (Control::Continue, _) => Intent::Continue,
            (Control::Start | Control::Pause, Phase::Paused) => Intent::Resume,
            (Control::Start, Phase::Over | Phase::Won) => Intent::GoOn,
            (Control::Restart | Control::Retry, Phase::Running) if self.can_reset() => {
                Intent::Restart
            }
            (Control::Restart | Control::Retry, Phase::Paused | Phase::Over | Phase::Won)
            | (Control::Reset, _) => Intent::Restart,
            (Control::Pause, _) => Intent::Pause,
            (Control::Exit, _) => Intent::Exit,
            (Control::SwitchView, _) => Intent::SwitchView,
            (Control::SwitchSound, _) => Intent::SwitchSound,
            _ => return None,
        };
        if matches!(
            intent,
            Intent::Start | Intent::Resume | Intent::Restart | Intent::GoOn
        ) {
            self.devices.note_use(source);
        }
        self.react(intent)
    }

    fn steer(&mut self, source: Source, direction: Direction) -> Option<State> {
        let player = self.devices.snake_of(source, &self.run.mode)?;
        if self.run.playing_ahead().is_some() {
            return None;
        }
        self.devices.note_use(source);
        let (was_waiting, takes_over) = (self.run.awaits_direction(), self.run.is_watched());
        if takes_over {
            self.run.take_over();
        }
        let now = self.host.steady_ms();
        let is_accepted = self.run.press(source, player, direction, now);
        if takes_over && self.speed > FASTEST_HANDOVER {
            return Some(self.set_off());
        }
        if is_accepted && self.state == State::Brink {
            self.alarm.stop();
            return Some(self.tick());
        }
        let sets_off = is_accepted && was_waiting && self.state.phase() != Phase::Countdown;
        sets_off.then(|| self.tick())
    }

    /// Pauses a game that would otherwise go on without its player.
    pub(super) fn interruption(&self) -> Option<State> {
        matches!(
            self.state,
            State::Countdown(_) | State::Running | State::Brink
        )
        .then_some(State::Paused)
    }

    pub(super) fn connect(&mut self, source: Source) {
        if self.menu.in_lobby {
            self.menu.seating.welcome(source, self.devices.connected());
        }
        self.devices.connect(source);
        self.notices
            .retract(|it| *it == Notice::Disconnected(source));
    }

    pub(super) fn disconnect(&mut self, source: Source) -> Option<State> {
        let mode = &self.run.mode;
        let snake = self.devices.snake_of(source, mode);
        let is_missed = self.devices.has(source)
            && self.devices.is_needed(source, mode)
            && snake.is_some_and(|player| self.run.is_alive(player))
            && !self.run.is_watched();
        self.devices.disconnect(source);
        let next = self
            .interruption()
            .or((self.state == State::Paused).then_some(State::Paused));
        next.filter(|_| is_missed).inspect(|_| {
            // They were meant for a moment that has passed.
            self.run.drop_turns();
            self.notices.say(Notice::Disconnected(source));
        })
    }

    pub(super) fn is_cube(&self) -> bool {
        self.run.game().rules().classic() == Some(Classic::Cube)
    }

    pub(super) fn switch_view(&mut self) {
        let view = self.view().other();
        if self.is_cube() {
            self.menu.cube_view = view;
        } else {
            self.change_settings(|settings| settings.view = view);
        }
    }
}
