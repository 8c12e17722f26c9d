//! The best runs for each set of rules, the latest scores, the dailies and the stars.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use snake_core::{Classic, Rules};

use super::dailies::{Dailies, LastDaily};
use super::editions::Standing;
use super::entry::{Entry, Finished, Ranking, RunId};
use super::friends::Friend;
use super::progress::Progress;
use super::transfer::Imported;
use super::unknown::{List, Unknown, merge_fields};
use crate::choice::{Spelled, spelled};
use crate::day::Day;
use crate::host::Moment;
use crate::medal::Medal;
use crate::notice::Notice;
use crate::setup::relaxed_rules;
use crate::trial::Trial;

const RUNS_PER_TABLE: usize = 10;
const RECENT_SCORES: usize = 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Written")]
pub struct Records {
    /// The most recently played first.
    tables: List<Table>,
    /// The oldest first.
    recent: Vec<u32>,
    /// The run behind each of `recent`, where that is known.
    recent_ids: Vec<Option<RunId>>,
    /// All that the first release knows of the dailies.
    daily: Option<LastDaily>,
    dailies: Dailies,
    challenges: Progress,
    #[serde(flatten)]
    unknown: Unknown,
}

/// Records as any release may have written them.
#[derive(Deserialize)]
struct Written {
    tables: List<Table>,
    recent: Vec<u32>,
    #[serde(default)]
    recent_ids: Vec<Option<RunId>>,
    daily: Option<LastDaily>,
    #[serde(default)]
    dailies: Dailies,
    #[serde(default)]
    challenges: Progress,
    #[serde(flatten)]
    unknown: Unknown,
}

impl From<Written> for Records {
    fn from(mut written: Written) -> Self {
        written.recent_ids.resize(written.recent.len(), None);
        if let Some(last) = &written.daily {
            written.dailies.catch_up_with(last);
        }
        Self {
            tables: written.tables,
            recent: written.recent,
            recent_ids: written.recent_ids,
            daily: written.daily,
            dailies: written.dailies,
            challenges: written.challenges,
            unknown: written.unknown,
        }
    }
}

/// The best runs under one set of rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Table {
    #[serde(with = "spelled")]
    pub rules: Rules,
    runs: List<Entry>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Table {
    fn new(rules: Rules) -> Self {
        Self {
            rules,
            runs: List::default(),
            unknown: Unknown::new(),
        }
    }

    /// The best first.
    pub fn runs(&self) -> &[Entry] {
        &self.runs.known
    }

    /// Answers whether the run is new to the table, and good enough for it.
    fn add(&mut self, entry: Entry) -> bool {
        let runs = &mut self.runs.known;
        let earlier = runs.iter().position(|run| run.is_same_run(&entry));
        match earlier {
            Some(index) if entry.outdoes(&runs[index]) => _ = runs.remove(index),
            Some(_) => return false,
            None => {}
        }
        let merit = |run: &Entry| Ranking::Table(self.rules).merit(run);
        let rank = runs.partition_point(|run| merit(run) >= merit(&entry));
        runs.insert(rank, entry);
        runs.truncate(RUNS_PER_TABLE);
        earlier.is_none() && rank < RUNS_PER_TABLE
    }
}

impl Records {
    /// The most recently played first.
    pub fn tables(&self) -> &[Table] {
        &self.tables.known
    }

    /// The oldest first.
    pub fn recent(&self) -> &[u32] {
        &self.recent
    }

    pub fn progress(&self) -> &Progress {
        &self.challenges
    }

    /// Whether this is the code of one of the player's own runs.
    pub(crate) fn holds(&self, code: &str) -> bool {
        let runs = self.tables().iter().flat_map(Table::runs);
        runs.chain(self.dailies.bests()).any(|it| it.replay == code)
    }

    /// The stars, and the medals as the stars that they are worth. Skins are unlocked by these.
    pub fn honours(&self) -> u32 {
        self.challenges.total() + self.medals().map(Medal::worth).sum::<u32>()
    }

    pub fn medals(&self) -> impl Iterator<Item = Medal> {
        self.dailies
            .medals()
            .chain(Trial::all().map(|it| self.medal_in(it)))
    }

    /// The best on any of its boards, at any of its difficulties.
    pub fn medal_in(&self, trial: Trial) -> Medal {
        let tables = self
            .tables()
            .iter()
            .filter(|it| trial.is_played_under(&it.rules));
        let medals = tables.filter_map(|it| Some(trial.medal(it.runs().first()?)));
        medals.max_by_key(|it| it.worth()).unwrap_or_default()
    }

    pub fn standing(&self, day: Day) -> Standing {
        self.dailies.standing(day)
    }

    /// The better of the two series on that date, if either was played.
    pub fn standing_on(&self, index: u32) -> Option<Standing> {
        let days = [Day::of_first_series(index), Day::on(index)].into_iter();
        let played = days.filter(|&day| self.dailies.best(day).is_some());
        played
            .map(|day| self.standing(day))
            .max_by_key(|it| (it.medal().worth(), !it.is_late))
    }

    /// The best first.
    pub fn friends(&self, day: Day) -> Vec<Friend> {
        day.edition()
            .map_or_else(Vec::new, |it| self.dailies.friends.of(it.day()))
    }

    /// Whether this is the player's own best, or an earlier one under their `name`.
    pub(super) fn is_own(&self, run: &Friend, name: &str) -> bool {
        let best = self.dailies.best(Day::on(run.day));
        best.is_some_and(|it| {
            it.replay == run.run || (run.is_called(name) && run.score <= it.score)
        })
    }

    /// Answers whether that changes the day's table.
    pub(super) fn befriend(&mut self, friend: Friend) -> Result<bool, Notice> {
        Ok(self.dailies.friends.add(friend.day, vec![friend])? > 0)
    }

    /// The days in a row with a daily game. Today's not being played yet does not break it.
    pub fn streak(&self, now: Moment) -> u32 {
        self.dailies.streak(now.day(), now.local_day())
    }

    pub fn best(&self, ranking: Ranking) -> Option<&Entry> {
        self.rivals(ranking)
            .into_iter()
            .max_by_key(|run| ranking.merit(run))
    }

    /// Whether `run` scored and did better than any other run, or earned a new star.
    pub(crate) fn is_beaten_by(&self, run: &Finished) -> bool {
        if let Ranking::Challenge { id, stars, .. } = run.ranking {
            return self.challenges.would_gain(id, stars);
        }
        let is_lesser = |rival: &Entry| {
            let [theirs, ours] = [rival, &run.entry].map(|it| run.ranking.merit(it));
            theirs < ours || (rival.id == run.entry.id && theirs == ours)
        };
        run.entry.score > 0 && self.rivals(run.ranking).into_iter().all(is_lesser)
    }

    fn rivals(&self, ranking: Ranking) -> Vec<&Entry> {
        // Rush takes the window's shape, which the player has not chosen.
        let is_rush = |rules: Rules| rules.classic() == Some(Classic::Rush);
        match ranking {
            Ranking::Challenge { .. } => Vec::new(),
            Ranking::Daily { day, .. } => Vec::from_iter(self.dailies.best(day)),
            Ranking::Table(rules) => (self.tables().iter())
                .filter(|it| it.rules == rules || (is_rush(it.rules) && is_rush(rules)))
                .flat_map(Table::runs)
                .collect(),
        }
    }

    /// Adding a run again, or a later state of it, never counts it twice.
    pub(crate) fn add(&mut self, Finished { ranking, entry }: Finished) {
        match ranking {
            Ranking::Challenge { .. } => {}
            Ranking::Table(rules) if rules.goal().is_some() || rules == relaxed_rules() => {}
            _ => self.note_recent(&entry),
        }
        match ranking {
            Ranking::Challenge { id, stars, steps } => self.challenges.add(id, stars, steps),
            Ranking::Table(rules) if entry.score == 0 && rules.goal().is_none() => {}
            Ranking::Table(rules) => {
                let tables = &mut self.tables.known;
                let known = tables.iter().position(|table| table.rules == rules);
                let mut table = known.map_or_else(|| Table::new(rules), |at| tables.remove(at));
                table.add(entry);
                tables.insert(0, table);
            }
            Ranking::Daily { day, local_day } => {
                self.dailies.add(day, local_day, entry);
                if let Some(local_day) = local_day.filter(|_| day.is_first_series) {
                    self.daily = self
                        .dailies
                        .summary(day.index, local_day, self.daily.take());
                }
            }
        }
    }

    /// Takes in what `other` has and these records lack, and counts what was new.
    pub(crate) fn merge(&mut self, other: Self) -> Imported {
        let mut news = Imported {
            runs: self.dailies.merge(other.dailies),
            stars: self.challenges.merge(other.challenges),
            ..Imported::default()
        };
        let known = self.tables().iter().map(|table| table.rules);
        let mut places: HashMap<Rules, usize> = known.zip(0..).collect();
        for theirs in self.tables.merge_unknown(other.tables) {
            let tables = &mut self.tables.known;
            let place = *places.entry(theirs.rules).or_insert_with(|| {
                tables.push(Table::new(theirs.rules));
                tables.len() - 1
            });
            let ours = &mut tables[place];
            merge_fields(&mut ours.unknown, theirs.unknown);
            let count = theirs
                .rules
                .goal()
                .map_or(&mut news.runs, |_| &mut news.sprints);
            for run in ours.runs.merge_unknown(theirs.runs) {
                *count += usize::from(ours.add(run));
            }
        }
        self.merge_recent(other.recent_ids.into_iter().zip(other.recent));
        self.daily = self.daily.take().or(other.daily);
        merge_fields(&mut self.unknown, other.unknown);
        news
    }

    /// Scores from elsewhere go before ours. One without an id is known by its score alone.
    fn merge_recent(&mut self, theirs: impl DoubleEndedIterator<Item = (Option<RunId>, u32)>) {
        let mut ours: Vec<_> = (self.recent_ids.iter().copied().zip(self.recent.clone())).collect();
        for (id, score) in theirs.rev().take(RECENT_SCORES) {
            let is_same = |&(known, points): &(Option<RunId>, u32)| match (known, id) {
                (Some(known), Some(id)) => known == id,
                _ => points == score,
            };
            match ours.iter().position(is_same) {
                Some(index) => _ = ours.remove(index),
                None => self.insert_recent(0, id, score),
            }
        }
    }

    fn note_recent(&mut self, run: &Entry) {
        match self
            .recent_ids
            .iter()
            .position(|&id| id.is_some() && id == run.id)
        {
            Some(index) => self.recent[index] = self.recent[index].max(run.score),
            None => self.insert_recent(self.recent.len(), run.id, run.score),
        }
    }

    fn insert_recent(&mut self, index: usize, id: Option<RunId>, score: u32) {
        self.recent.insert(index, score);
        self.recent_ids.insert(index, id);
        let excess = self.recent.len().saturating_sub(RECENT_SCORES);
        self.recent.drain(..excess);
        self.recent_ids.drain(..excess);
    }

    /// Drops the oldest quarter of the replays, and says whether there were any. Scores stay.
    pub(crate) fn shed_replays(&mut self) -> bool {
        let runs = self
            .tables
            .known
            .iter_mut()
            .flat_map(|it| &mut it.runs.known);
        let last_daily = self.daily.as_mut().map(|daily| &mut daily.best);
        let all = runs.chain(self.dailies.bests_mut()).chain(last_daily);
        let mut kept: Vec<&mut Entry> = all.filter(|run| !run.replay.is_empty()).collect();
        kept.sort_unstable_by_key(|run| run.at);
        let oldest = kept.len().div_ceil(4);
        kept[..oldest].iter_mut().for_each(|run| run.replay.clear());
        oldest > 0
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

#[cfg(test)]
mod tests;
