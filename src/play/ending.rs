//! The end of a game: its result, and its place in the records.

use leptos::prelude::*;
use snake_core::{Cause, Outcome, Replay};

use super::{Mode, Phase, Play, Run};
use crate::platform::time;
use crate::store::{Entry, Finished};

/// What the game-over overlay shows.
#[derive(Clone)]
pub struct Summary {
    /// `None` for the replay of a game that was left unfinished.
    pub outcome: Option<Outcome>,
    pub cause: Option<Cause>,
    pub entry: Entry,
    pub is_new_best: bool,
    pub ended_at: f64,
}

impl Play {
    pub(super) fn finish(&self) {
        self.clock.stop();
        let entry = entry_of(&self.run.read_value());
        let (outcome, death, is_party, ranked) = {
            let run = self.run.read_value();
            (
                run.game.outcome(),
                run.game.snakes()[0].death(),
                run.game.rules().is_party(),
                run.ranked,
            )
        };
        let is_new_best = ranked && entry.score > untrack(|| self.best());
        let is_match = matches!(*self.mode.read_untracked(), Mode::Party(_));
        if let (true, Some(outcome)) = (is_match, outcome) {
            self.scoreboard.write().count(outcome);
        }
        let won = if is_party {
            self.scoreboard.get_untracked().champion().is_some()
        } else {
            outcome == Some(Outcome::Won(0))
        };
        if is_match && !won {
            self.save();
        } else {
            self.forget_saved();
        }
        self.record(&self.run.read_value(), entry.clone());
        let cause = death.map(|death| death.cause());
        self.summary.set(Some(Summary {
            outcome,
            cause,
            entry,
            is_new_best,
            ended_at: time::now(),
        }));
        self.phase.set(if won { Phase::Won } else { Phase::Over });
    }

    /// Leaves the game on the board. The points scored in it so far still count.
    pub(super) fn abandon(&self) {
        let phase = self.phase.get_untracked();
        if phase == Phase::Menu {
            return;
        }
        self.forget_saved();
        if !phase.is_finished() {
            self.record_unfinished(&self.run.read_value());
        }
    }

    pub(super) fn record_unfinished(&self, run: &Run) {
        if run.top_score() > 0 {
            self.record(run, entry_of(run));
        }
    }

    fn record(&self, run: &Run, entry: Entry) {
        if run.ranked {
            self.store.add_run(match run.mode {
                Mode::Daily(day) => Finished::Daily(day, entry),
                _ => Finished::Solo(*run.game.rules(), entry),
            });
        }
    }
}

fn entry_of(run: &Run) -> Entry {
    let (replay, duration_ms) = match &run.mode {
        Mode::Replay(playback) => (playback.replay(), playback.duration_ms()),
        _ => (&run.recording, run.elapsed_ms),
    };
    Entry {
        score: run.top_score(),
        level: run.game.level(),
        duration_ms,
        at: time::unix_ms(),
        replay: if replay.steps() <= Replay::MAX_STEPS {
            replay.encode()
        } else {
            String::new()
        },
    }
}
