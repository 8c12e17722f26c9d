//! A run as it is saved, and as the records get it.

use snake_core::{Playback, Replay};

use super::{Deal, Run};
use crate::place::fits_a_link;
use crate::splits::Splits;
use crate::store::{Entry, Finished, Ranking, SavedGame, Unknown};

impl Run {
    /// A saved game, where it stood.
    pub(crate) fn restore(saved: SavedGame) -> Self {
        let deal = Deal {
            is_ranked: saved.ranked,
            ..Deal::of(&saved.replay)
        };
        let mut run = Self::new(saved.id(), deal);
        let playback = Playback::new(saved.replay);
        run.game = playback.last().clone();
        run.recording = playback.replay().clone();
        run.elapsed_ms = playback.duration_ms();
        if run.is_sprint() {
            run.splits = Splits::of(&run.recording);
        }
        run.unknown = saved.unknown;
        if let Some((puzzle, history)) = run.puzzle.as_mut().zip(saved.history) {
            puzzle.history = history;
        }
        for (player, turn) in saved.turns {
            run.game.turn(player, turn.0);
        }
        run
    }

    /// What to save of it, unless it is only watched or too long to keep.
    pub(crate) fn to_saved(&self) -> Option<SavedGame> {
        if self.is_watched() || self.game.steps() > Replay::MAX_STEPS {
            return None;
        }
        let mut saved = SavedGame::of(self.id, &self.game, self.recording.clone());
        (saved.elapsed_ms, saved.ranked) = (self.elapsed_ms, self.is_ranked);
        saved.ghost = self.opponent().map(|it| it.replay().clone());
        saved.history = self.puzzle.as_ref().map(|it| it.history.clone());
        saved.unknown = self.unknown.clone();
        Some(saved)
    }

    /// Whether it is a puzzle with anything to undo or redo.
    pub(crate) fn has_history(&self) -> bool {
        self.puzzle().is_some_and(|it| it.can_undo || it.can_redo)
    }

    /// Its result, if it ended `at` this time.
    pub(crate) fn entry(&self, at: u64) -> Entry {
        let (replay, duration_ms) = match &self.script {
            Some(playback) => (playback.replay(), playback.duration_ms()),
            None => (&self.recording, self.elapsed_ms),
        };
        let has_link = fits_a_link(replay);
        Entry {
            id: Some(self.id),
            score: self.score(),
            level: self.game.level(),
            duration_ms,
            at,
            paused: self.was_paused && self.is_sprint(),
            replay: if has_link {
                replay.encode()
            } else {
                String::new()
            },
            unknown: Unknown::new(),
        }
    }

    /// What the records get, if it is ranked and either ended or was left with points. With a goal,
    /// only a win counts.
    pub(crate) fn to_record(&self, ranking: Ranking, at: u64) -> Option<Finished> {
        let counts = match self.game.rules().goal() {
            Some(_) => self.is_won(),
            None => self.is_finished() || self.score() > 0,
        };
        (self.is_ranked && counts).then(|| Finished {
            ranking,
            entry: self.entry(at),
        })
    }
}
