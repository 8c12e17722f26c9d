//! What each intent does in each phase.

use leptos::prelude::*;
use snake_core::Direction;

use super::run::Hold;
use super::{Mode, Phase, Play};
use crate::input::{Intent, Source};
use crate::platform::{address, time};

/// Keys still being mashed at the moment of death must not dismiss the result.
const RESULT_GUARD_MS: f64 = 700.0;

impl Play {
    pub fn handle(&'static self, source: Source, intent: Intent) {
        let phase = self.phase.get_untracked();
        let ended_at = self
            .summary
            .read_untracked()
            .as_ref()
            .map(|summary| summary.ended_at);
        let just_ended = ended_at.is_some_and(|at| time::now() - at < RESULT_GUARD_MS);
        match (intent, phase) {
            (Intent::Press(direction), _) if phase.is_live() => self.press(source, direction),
            (Intent::Release(direction), _) => self.release(source, direction),
            (Intent::Start | Intent::Exit, _) if just_ended => {}
            (Intent::Start | Intent::Reset, Phase::Menu) => self.start_chosen(),
            (Intent::Start | Intent::Pause, Phase::Paused) => self.resume(),
            (Intent::Start, Phase::Over | Phase::Won) => self.restart(),
            (Intent::Restart, Phase::Paused | Phase::Over | Phase::Won) | (Intent::Reset, _) => {
                self.restart()
            }
            (Intent::Pause, _) => self.pause(),
            (Intent::Exit, _) => self.exit(),
            (Intent::SwitchView, _) => self.switch_view(),
            (Intent::SwitchSound, _) => self.switch_sound(),
            _ => {}
        }
    }

    fn press(&'static self, source: Source, direction: Direction) {
        let Some(player) = self.mode.read_untracked().snake_of(source) else {
            return;
        };
        if self.playing_ahead.read_untracked().is_some() {
            return;
        }
        let mut run = self.run.write_value();
        let was_waiting = run.awaits_direction();
        if matches!(run.mode, Mode::Watch) && run.is_watched() {
            run.take_over();
            self.watching.set(false);
            self.scene.path.set(Vec::new());
        }
        run.hold = Some(Hold {
            source,
            direction,
            since: time::now(),
        });
        run.steered_by = Some(source);
        let accepted = run.game.turn(player, direction);
        self.scene.show_snakes(&run.game);
        drop(run);
        if accepted && was_waiting && self.phase.get_untracked() != Phase::Countdown {
            self.phase.set(Phase::Running);
            self.tick();
        }
    }

    fn release(&self, source: Source, direction: Direction) {
        self.run
            .write_value()
            .hold
            .take_if(|hold| hold.source == source && hold.direction == direction);
    }

    pub fn pause(&self) {
        if self.phase.get_untracked().is_live() {
            self.clock.stop();
            // The release may never arrive, if the pause is because the window lost the keyboard.
            self.run.write_value().hold = None;
            self.phase.set(Phase::Paused);
            self.save();
        }
    }

    /// Pauses a game that would otherwise go on without its player.
    pub fn interrupt(&self) {
        if matches!(
            self.phase.get_untracked(),
            Phase::Countdown | Phase::Running
        ) {
            self.pause();
        }
    }

    /// Pauses for a device that is gone, and forgets the turns it may have left waiting.
    pub fn interrupt_for(&self, source: Source) {
        let steers = self.mode.read_untracked().snake_of(source);
        let mut run = self.run.write_value();
        let is_alive = |player: usize| {
            run.game
                .snakes()
                .get(player)
                .is_some_and(|snake| snake.is_alive())
        };
        if steers.is_some_and(is_alive) && !run.is_watched() {
            run.game.drop_turns();
            self.scene.show_snakes(&run.game);
            drop(run);
            self.interrupt();
        }
    }

    pub fn resume(&'static self) {
        match self.playing_ahead.get_untracked() {
            Some((_, wanted)) => {
                self.phase.set(Phase::Ready);
                self.play_ahead(wanted);
            }
            None => self.set_off(),
        }
    }

    pub fn exit(&self) {
        if self.phase.get_untracked() != Phase::Menu {
            self.abandon();
            self.clock.stop();
            self.summary.set(None);
            self.interrupted.set(self.store.saved_game());
            self.phase.set(Phase::Menu);
            address::clear_fragment();
        }
    }

    pub fn switch_sound(&self) {
        let sound = !self.store.settings.read_untracked().sound;
        self.store.change(&|settings| settings.sound = sound);
    }

    /// The device that last steered in this game.
    pub fn steered_by(&self) -> Option<Source> {
        self.run.read_value().steered_by
    }
}
