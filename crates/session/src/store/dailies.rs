//! The daily games that were played.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::entry::Entry;
use super::unknown::{Unknown, merge_fields};

/// A century. A stored streak that is longer is no honest one.
const LONGEST_STREAK: u32 = 36_525;

/// Every date is kept, so a game played under a wrong clock disturbs no other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dailies {
    /// By UTC day.
    bests: BTreeMap<u32, Entry>,
    days: BTreeSet<u32>,
    /// The dates on the player's own calendar.
    local_days: BTreeSet<u32>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// The daily that was played last, as the first release reads and writes it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct LastDaily {
    day: u32,
    streak: u32,
    pub best: Entry,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Dailies {
    pub fn best(&self, day: u32) -> Option<&Entry> {
        self.bests.get(&day)
    }

    pub fn bests(&self) -> impl Iterator<Item = &Entry> {
        self.bests.values()
    }

    pub fn bests_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.bests.values_mut()
    }

    /// Far from UTC, playing every day can skip a UTC date, and playing every daily can skip a day
    /// on the calendar. Both are honest streaks, so the longer count holds.
    pub fn streak(&self, day: u32, local_day: u32) -> u32 {
        in_a_row(&self.days, day).max(in_a_row(&self.local_days, local_day))
    }

    pub fn add(&mut self, day: u32, local_day: u32, entry: Entry) {
        self.days.insert(day);
        self.local_days.insert(local_day);
        self.keep_best(day, entry);
    }

    /// What the first release should find after a game on this day.
    pub fn summary(
        &self,
        day: u32,
        local_day: u32,
        before: Option<LastDaily>,
    ) -> Option<LastDaily> {
        Some(LastDaily {
            day,
            streak: self.streak(day, local_day),
            best: self.best(day)?.clone(),
            unknown: before.map(|it| it.unknown).unwrap_or_default(),
        })
    }

    /// Takes in a daily that only the first release has recorded.
    pub fn catch_up_with(&mut self, last: &LastDaily) {
        if !self.days.contains(&last.day) {
            let first = last
                .day
                .saturating_sub(last.streak.clamp(1, LONGEST_STREAK) - 1);
            self.days.extend(first..=last.day);
            self.local_days.extend(first..=last.day);
        }
        self.keep_best(last.day, last.best.clone());
    }

    /// Counts the runs that were new.
    pub fn merge(&mut self, other: Self) -> usize {
        self.days.extend(other.days);
        self.local_days.extend(other.local_days);
        merge_fields(&mut self.unknown, other.unknown);
        let kept = |(day, entry)| usize::from(self.keep_best(day, entry));
        other.bests.into_iter().map(kept).sum()
    }

    fn keep_best(&mut self, day: u32, entry: Entry) -> bool {
        let is_better = self.best(day).is_none_or(|best| entry.outdoes(best));
        if is_better {
            self.bests.insert(day, entry);
        }
        is_better
    }
}

/// The run of `days` that ends today or yesterday.
fn in_a_row(days: &BTreeSet<u32>, today: u32) -> u32 {
    let earlier = (0..today).rev().take_while(|day| days.contains(day));
    earlier.count() as u32 + u32::from(days.contains(&today))
}
