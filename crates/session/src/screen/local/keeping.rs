//! Saving a game, and recording it when it ends or is left.

use super::{Local, Screen};
use crate::phase::State;
use crate::result_guard::ResultGuard;
use crate::shared::Shared;
use crate::stars::Reward;
use crate::store::Finished;
use crate::summary::Summary;

impl Local {
    pub(super) fn finish(&mut self, shared: &mut Shared) -> State {
        let mut summary = Summary::of(&self.run, shared.unix_ms());
        self.kind.conclude(&self.run, &mut summary);
        summary.crown(&self.players(shared));

        shared.store.catch_up();
        let records = shared.store.records();
        let finished = self.to_record(shared);
        summary.is_new_best = finished.as_ref().is_some_and(|it| records.is_beaten_by(it));
        let stars_before = records.honours();
        self.close(self.kind.is_midway(), shared);
        if let Some(finished) = finished {
            shared.store.record_soon(finished);
        }
        self.kind.appraise(&mut summary, shared.store.records());
        let stars = shared.store.records().honours();
        summary.is_honoured = stars > stars_before;
        summary.rewards = (Reward::beyond(stars_before).filter(|it| it.price() <= stars)).collect();

        if let (Screen::Editor(workshop), true) = (&mut self.parent, summary.is_won) {
            workshop.change(|editor| editor.note_win(self.run.recording()), shared);
        }
        shared.guard = ResultGuard::raised(shared.now(), self.run.rules().is_party());
        State::Finished(Box::new(summary))
    }

    /// The points of a game that is left count, and it stays on offer in case leaving was a slip.
    pub(super) fn put_away(&mut self, shared: &mut Shared) {
        if !self.state.phase().is_finished() && !self.run.is_watched() {
            self.close(self.run.score() > 0 || self.has_a_past(), shared);
            if let Some(finished) = self.to_record(shared) {
                shared.store.record(finished);
            }
        }
    }

    pub(super) fn save(&self, shared: &mut Shared) {
        let has_begun = self.run.game().steps() > 0 || self.has_a_past();
        if let Some(mut saved) = self.run.to_saved().filter(|_| has_begun && !self.is_test()) {
            self.kind.describe(&mut saved);
            let now = shared.unix_ms();
            shared.saves.save(&mut shared.store, saved, now);
        }
    }

    /// Even with no step and no point, a match has its earlier rounds and a puzzle its history.
    fn has_a_past(&self) -> bool {
        self.kind.is_midway() || self.run.has_history()
    }

    fn close(&self, may_go_on: bool, shared: &mut Shared) {
        if !self.run.is_won() && !self.run.is_watched() {
            shared.choices.note_setback(self.run.game());
        }
        if may_go_on {
            self.save(shared);
        } else {
            let now = shared.unix_ms();
            shared.saves.count_latest(&mut shared.store, now);
            shared.store.end_game(self.run.id);
        }
    }

    fn to_record(&self, shared: &Shared) -> Option<Finished> {
        (self.run).to_record(self.kind.ranking(&self.run), shared.unix_ms())
    }
}
