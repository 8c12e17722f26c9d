//! Keeping the game in progress, and continuing it after a reload.

use std::sync::Arc;

use leptos::prelude::*;
use snake_core::{Playback, Replay, Scoreboard};

use super::{Mode, Phase, Play, Run};
use crate::store::{SavedGame, SavedParty};

impl Play {
    pub(super) fn save(&self) {
        let run = self.run.read_value();
        // Before its first step a game has nothing to lose, but a party has its earlier rounds.
        let has_begun = run.game.steps() > 0 || run.game.rules().is_party();
        if run.is_watched() || !has_begun || run.game.steps() > Replay::MAX_STEPS {
            return;
        }
        let mut saved = SavedGame {
            replay: run.recording.clone(),
            elapsed_ms: run.elapsed_ms,
            ranked: run.ranked,
            daily: None,
            ghost: None,
            party: None,
        };
        match &run.mode {
            Mode::Daily(day) => saved.daily = Some(*day),
            Mode::Race(ghost) => saved.ghost = Some(ghost.replay().clone()),
            Mode::Party(lineup) => {
                saved.party = Some(SavedParty {
                    lineup: lineup.clone(),
                    wins: self.scoreboard.get_untracked().wins(),
                });
            }
            _ => {}
        }
        self.record_interrupted();
        self.store.save_game(&saved);
    }

    /// The game that the menu offered is about to be replaced. The points scored in it still count.
    fn record_interrupted(&self) {
        let Some(offered) = self.interrupted.write().take().filter(|it| it.ranked) else {
            return;
        };
        // Another tab may have played on since.
        let is_still_saved = self.store.saved_game().is_some_and(|saved| {
            saved.replay.seed() == offered.replay.seed() && saved.elapsed_ms == offered.elapsed_ms
        });
        if is_still_saved {
            self.record_unfinished(&restored(offered));
        }
    }

    pub(super) fn forget_saved(&self) {
        let run = self.run.read_value();
        if !run.is_watched() {
            self.store.forget_game(run.game.seed());
        }
    }

    /// Puts the interrupted game back on the board, paused.
    pub fn continue_interrupted(&'static self) {
        let Some(saved) = self.interrupted.write().take() else {
            return;
        };
        self.scoreboard.set(Scoreboard::from_wins(
            saved.party.as_ref().map_or([0; 4], |party| party.wins),
        ));
        let run = restored(saved);
        if run.is_finished() {
            // A party was left between two rounds.
            self.deal(run.mode, Some(*run.game.rules()));
            self.pause();
        } else {
            self.load(run);
            self.phase.set(Phase::Paused);
        }
    }
}

fn restored(saved: SavedGame) -> Run {
    let playback = Playback::new(saved.replay);
    let (game, replay) = (playback.last(), playback.replay());
    let mode = match (saved.daily, saved.ghost, saved.party) {
        (Some(day), ..) => Mode::Daily(day),
        (_, Some(ghost), _) => Mode::Race(Arc::new(Playback::new(ghost))),
        (.., Some(party)) => Mode::Party(party.lineup),
        _ => Mode::Solo,
    };
    let mut run = Run::new(mode, *replay.rules(), replay.seed(), saved.ranked);
    if let Mode::Race(ghost) = &run.mode {
        run.ghost = Some(ghost.at(game.steps()));
    }
    (run.game, run.recording, run.elapsed_ms) = (game.clone(), replay.clone(), saved.elapsed_ms);
    run
}
