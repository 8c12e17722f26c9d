use serde::{Deserialize, Serialize};
use snake_core::Rules;

use crate::choice::{Spelled, spelled};

const RUNS_PER_TABLE: usize = 10;
const RECENT_SCORES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Records {
    /// The most recently played first.
    pub tables: Vec<Table>,
    /// The oldest first.
    pub recent: Vec<u32>,
    daily: Option<DailyRecord>,
}

/// The best runs under one set of rules, the best first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    #[serde(with = "spelled")]
    pub rules: Rules,
    pub runs: Vec<Entry>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub score: u32,
    pub level: u8,
    pub duration_ms: u32,
    /// When it ended, in Unix milliseconds.
    pub at: u64,
    /// Empty once it has been dropped to make room.
    pub replay: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct DailyRecord {
    day: u32,
    streak: u32,
    best: Entry,
}

/// A run that counts.
#[derive(Clone, Debug)]
pub enum Finished {
    Solo(Rules, Entry),
    Daily(u32, Entry),
}

impl Records {
    pub fn add(&mut self, run: Finished) {
        let (Finished::Solo(_, entry) | Finished::Daily(_, entry)) = &run;
        self.recent.push(entry.score);
        self.recent
            .drain(..self.recent.len().saturating_sub(RECENT_SCORES));
        match run {
            Finished::Solo(rules, entry) if entry.score > 0 => self.add_solo(rules, entry),
            Finished::Solo(..) => {}
            Finished::Daily(day, entry) => self.add_daily(day, entry),
        }
    }

    fn add_solo(&mut self, rules: Rules, entry: Entry) {
        let known = self.tables.iter().position(|table| table.rules == rules);
        let mut runs = known
            .map(|index| self.tables.remove(index).runs)
            .unwrap_or_default();
        runs.insert(runs.partition_point(|run| run.score >= entry.score), entry);
        runs.truncate(RUNS_PER_TABLE);
        self.tables.insert(0, Table { rules, runs });
    }

    fn add_daily(&mut self, day: u32, best: Entry) {
        let streak = match &self.daily {
            Some(last) if last.day > day || (last.day == day && last.best.score >= best.score) => {
                return;
            }
            Some(last) if last.day == day => last.streak,
            _ => self.streak(day).saturating_add(1),
        };
        self.daily = Some(DailyRecord { day, streak, best });
    }

    pub fn best(&self, rules: &Rules) -> Option<&Entry> {
        self.tables
            .iter()
            .find(|table| table.rules == *rules)?
            .runs
            .first()
    }

    pub fn daily_best(&self, day: u32) -> Option<&Entry> {
        self.daily
            .as_ref()
            .filter(|daily| daily.day == day)
            .map(|daily| &daily.best)
    }

    /// The days in a row with a daily game. Today's not being played yet does not break it.
    pub fn streak(&self, today: u32) -> u32 {
        self.daily
            .as_ref()
            .filter(|daily| today.saturating_sub(daily.day) <= 1)
            .map_or(0, |daily| daily.streak)
    }

    /// Drops the oldest quarter of the replays, and says whether there were any. Scores stay.
    pub fn shed_replays(&mut self) -> bool {
        let runs = self.tables.iter_mut().flat_map(|table| &mut table.runs);
        let all = runs.chain(self.daily.as_mut().map(|daily| &mut daily.best));
        let mut kept: Vec<&mut Entry> = all.filter(|run| !run.replay.is_empty()).collect();
        for _ in 0..kept.len().div_ceil(4) {
            if let Some(oldest) = kept
                .iter_mut()
                .filter(|run| !run.replay.is_empty())
                .min_by_key(|run| run.at)
            {
                oldest.replay = String::new();
            }
        }
        !kept.is_empty()
    }
}

impl Spelled for Rules {
    fn spell(&self) -> String {
        self.key()
    }

    fn read(text: &str) -> Option<Self> {
        Self::from_key(text)
    }
}
