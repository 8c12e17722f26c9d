//! What goes when storage is short, starting with what the player would miss least. Scores stay.

use super::{RUNS_PER_TABLE, Records};
use crate::store::RunRecord;

impl Records {
    /// Drops the few things that would be missed least, and answers whether there were any.
    pub(crate) fn drop_least_missed(&mut self) -> bool {
        self.dailies.friends.drop_oldest_table(1)
            || (1..RUNS_PER_TABLE)
                .rev()
                .any(|rank| self.drop_replays_at_rank(rank))
            || self.dailies.friends.drop_oldest_table(0)
            || drop_oldest_replays(self.dailies.bests_mut())
            || drop_oldest_replays(
                self.tables
                    .iter_mut()
                    .flat_map(|table| table.runs.iter_mut().skip(1)),
            )
            || drop_oldest_replays(self.tables.iter_mut().flat_map(|table| &mut table.runs))
    }

    /// Drops the replays at one rank of every table, counted from 0. The run that was played last
    /// is spared, since its result may still show.
    fn drop_replays_at_rank(&mut self, rank: usize) -> bool {
        let latest = self.recent.last().map(|run| run.id);
        let runs = self
            .tables
            .iter_mut()
            .filter_map(|table| table.runs.get_mut(rank));
        drop_replays(runs.filter(|run| Some(run.id) != latest))
    }
}

/// Drops the oldest quarter of the replays of `runs`.
fn drop_oldest_replays<'a>(runs: impl Iterator<Item = &'a mut RunRecord>) -> bool {
    let mut kept: Vec<&mut RunRecord> = runs.filter(|run| !run.replay.is_empty()).collect();
    kept.sort_by_cached_key(|run| run.at as i64);
    let oldest = kept.len().div_ceil(4);
    drop_replays(kept.into_iter().take(oldest))
}

fn drop_replays<'a>(runs: impl Iterator<Item = &'a mut RunRecord>) -> bool {
    let freed: usize = runs.map(|run| std::mem::take(&mut run.replay).len()).sum();
    freed > 0
}
