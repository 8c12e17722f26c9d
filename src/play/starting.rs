//! Dealing a game and getting it moving.

use std::sync::Arc;

use leptos::prelude::*;
use snake_core::{Daily, Playback, Replay, Rules, Scoreboard};

use super::{Mode, Phase, Play, Run};
use crate::notice::Notice;
use crate::platform::{address, device, time};

const COUNT_FROM: u8 = 3;
const COUNT_MS: f64 = 500.0;
/// Playing ahead hands the page back this often, so that it stays responsive.
const PLAY_AHEAD_SLICE_MS: f64 = 25.0;

impl Play {
    /// What the menu's Start button does.
    pub fn start_chosen(&'static self) {
        if self.is_gathering() {
            self.start_party();
        } else {
            self.start(if self.launch.get_untracked().autopilot {
                Mode::Watch
            } else {
                Mode::Solo
            });
        }
    }

    pub fn start_party(&'static self) {
        match self
            .seating
            .get_untracked()
            .lineup(&self.devices.read_untracked())
        {
            Some(lineup) => self.start(Mode::Party(lineup)),
            None => self.lobby_wanted.set(true),
        }
    }

    /// Starts the replay in `code` as a [`Mode::Replay`] or a [`Mode::Race`], or says what is wrong with it.
    pub fn start_from_code(&'static self, code: &str, mode: fn(Arc<Playback>) -> Mode) {
        match Replay::decode(code) {
            Ok(replay) => self.start(mode(Arc::new(Playback::new(replay)))),
            Err(error) => self.store.notices.say(Notice::BadReplay(error)),
        }
    }

    pub fn start(&'static self, mode: Mode) {
        // Watching a round again leaves its match saved, to be continued from the menu.
        if !(mode.is_replay() && self.phase.get_untracked().is_finished()) {
            self.abandon();
        }
        self.speed.set(1);
        self.scoreboard.set(Scoreboard::default());
        self.deal(mode, None);
    }

    /// Plays the same kind of game again. Between the rounds of a party, that is the next round.
    pub fn restart(&'static self) {
        self.abandon();
        if self.phase.get_untracked() != Phase::Over {
            self.scoreboard.set(Scoreboard::default());
        }
        let mode = match self.mode.get_untracked() {
            Mode::Daily(_) => Mode::Daily(time::today()),
            mode => mode,
        };
        self.deal(mode, Some(self.scene.rules.get_untracked()));
    }

    /// A party keeps the rules of the `last_round`, whatever has been chosen since.
    pub(super) fn deal(&'static self, mode: Mode, last_round: Option<Rules>) {
        let launch = self.launch.get_untracked();
        let setup = self.setup.get_untracked();
        let chosen = |players: usize| setup.rules(players as u8, device::stage_size());
        let new_seed = || {
            launch
                .seed
                .unwrap_or_else(|| u64::from_le_bytes(device::random_bytes()))
        };
        let (rules, seed) = match &mode {
            Mode::Solo | Mode::Watch => (chosen(1), new_seed()),
            Mode::Party(lineup) => (
                last_round.unwrap_or_else(|| chosen(lineup.len())),
                new_seed(),
            ),
            Mode::Daily(day) => (Daily::on(*day).rules(), Daily::on(*day).seed()),
            Mode::Race(playback) | Mode::Replay(playback) => {
                (*playback.replay().rules(), playback.replay().seed())
            }
        };
        let ranked = matches!(
            (&mode, launch.seed),
            (Mode::Solo, None) | (Mode::Daily(_), _)
        );
        let ahead = launch.length.filter(|_| matches!(mode, Mode::Watch));
        if !mode.is_replay() {
            address::clear_fragment();
        }
        self.load(Run::new(mode, rules, seed, ranked));
        match ahead {
            Some(length) => {
                self.phase.set(Phase::Ready);
                self.play_ahead(length.min(rules.size().area()));
            }
            None => self.set_off(),
        }
    }

    /// Gets a standing game moving, with a countdown if a person has to be ready for it.
    pub(super) fn set_off(&'static self) {
        let (is_watched, is_unmoved) = {
            let run = self.run.read_value();
            (
                run.is_watched(),
                run.awaits_direction() && run.game.steps() == 0,
            )
        };
        if is_unmoved {
            self.phase.set(Phase::Ready);
        } else {
            self.count_down(if is_watched { 0 } else { COUNT_FROM });
        }
    }

    fn count_down(&'static self, count: u8) {
        if count == 0 {
            self.phase.set(Phase::Running);
            self.tick();
        } else {
            self.phase.set(Phase::Countdown);
            self.countdown.set(count);
            self.clock
                .after(COUNT_MS, move || self.count_down(count - 1));
        }
    }

    pub(super) fn play_ahead(&'static self, wanted: usize) {
        let until = time::now() + PLAY_AHEAD_SLICE_MS;
        let mut run = self.run.write_value();
        let length = |run: &Run| run.game.snakes()[0].length();
        let is_there = |run: &Run| length(run) >= wanted || run.is_finished();
        // The count ends a slice even where the clock stands still, as a test's does.
        for _ in (0..5000).take_while(|_| time::now() < until) {
            if is_there(&run) {
                break;
            }
            run.elapsed_ms = run
                .elapsed_ms
                .saturating_add(run.step_ms(0.0, false).into());
            run.step();
        }
        let progress = (!is_there(&run)).then(|| (length(&run), wanted));
        drop(run);
        self.playing_ahead.set(progress);
        self.clock.stop();
        if progress.is_some() {
            self.clock.after(0.0, move || self.play_ahead(wanted));
        } else {
            self.show(None);
            self.set_off();
        }
    }
}
