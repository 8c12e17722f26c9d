//! The room's round, as a run with a phase.

use snake_online::Stage;

use super::Online;
use crate::alarm::Stride;
use crate::phase::{COUNT_FROM, COUNT_MS, State};
use crate::result_guard::ResultGuard;
use crate::run::{Deal, Run};
use crate::shared::Shared;
use crate::summary::{Detail, Summary};

impl Online {
    pub(super) fn follow_round(&mut self, shared: &mut Shared) {
        let (client, before) = (&self.client, self.round.take());
        self.wake_at = self.whereabouts.knock_at;
        let (Some(outlook), Some(roster), true) = (client.outlook(), client.roster(), self.is_in())
        else {
            return;
        };
        let before = before.filter(|(run, _)| run.game().seed() == outlook.certain().seed());
        let (guess, may_glide) = (outlook.guess(), before.is_some());
        if before.is_none() {
            self.outfits = super::gathering::outfits(roster);
        }
        let (mut run, state) = before.unwrap_or_else(|| {
            let run = Run::new(shared.new_id(), Deal::of(outlook.replay()));
            (shared.numbered(run), State::Ready)
        });
        run.mirror(outlook);
        let started_at = client.on_own_clock(guess.stepped_at);
        run.stride = (may_glide && guess.game().steps() > 0).then_some(Stride {
            started_at,
            duration_ms: guess.due_at - guess.stepped_at,
        });

        let is_over = roster.stage != Stage::Playing && outlook.certain().outcome().is_some();
        let state = if is_over && state.phase().is_finished() {
            state
        } else if is_over {
            run.settle_on(outlook.replay());
            let mut summary = Summary::of(&run, shared.unix_ms());
            (summary.detail, summary.is_won) = (Detail::Online, roster.stage == Stage::Decided);
            summary.crown(&self.players());
            shared.guard = ResultGuard::raised(shared.now(), true);
            State::Finished(Box::new(summary))
        } else if guess.game().steps() == 0 {
            let counts = ((started_at - shared.now()) / COUNT_MS).ceil();
            let counts = counts.clamp(1.0, COUNT_FROM.into());
            self.wake_at = Some(started_at - (counts - 1.0) * COUNT_MS);
            State::Countdown(counts as u8)
        } else {
            self.wake_at = client.next_step();
            State::Running
        };
        self.round = Some((run, state));
    }
}
