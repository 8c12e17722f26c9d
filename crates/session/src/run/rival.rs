//! How a run stands against the ghost or the best time that it is to beat.

use snake_core::Game;

use super::Run;
use crate::splits::{Split, Splits};

impl Run {
    /// Lines up with whatever its kind gives it to beat.
    pub(crate) fn meet_rival(&mut self) {
        let kind = self.mode.kind();
        self.ghost = kind.ghost().map(|it| it.at(self.game.steps()));
        let rival = kind.rival().filter(|_| self.is_sprint());
        self.rivals_splits = rival.map(|it| Splits::of(it.replay())).unwrap_or_default();
    }

    pub fn ghost(&self) -> Option<&Game> {
        self.ghost.as_ref()
    }

    /// How many points ahead of the ghost the player is: step for step, and in the end of its whole run.
    pub fn lead(&self) -> Option<i64> {
        let race = self.mode.race().filter(|_| !self.is_sprint())?;
        let ghosts_score = match self.is_finished() {
            true => race.score_to_beat(),
            false => self.ghost.as_ref()?.snakes()[0].score(),
        };
        Some(i64::from(self.score()) - i64::from(ghosts_score))
    }

    /// With a goal that takes getting there sooner, and otherwise more points.
    pub(crate) fn beats_ghost(&self) -> bool {
        let ghost = self
            .mode
            .kind()
            .ghost()
            .filter(|_| self.mode.opponent().is_some());
        let is_sooner = |theirs: &Game| {
            theirs.outcome() != self.game.outcome() || self.game.steps() < theirs.steps()
        };
        match self.game.rules().goal() {
            Some(_) => self.is_won() && ghost.is_some_and(|it| is_sooner(it.last())),
            None => self.lead() > Some(0),
        }
    }

    pub fn splits(&self) -> Vec<Split> {
        self.splits.against(&self.rivals_splits)
    }
}
