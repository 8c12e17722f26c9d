//! The daily games that were played.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::editions::{Editions, Standing};
use super::entry::Entry;
use super::friends::Friends;
use super::unknown::{Unknown, merge_fields};
use crate::day::Day;
use crate::medal::Medal;

/// A century. A stored streak that is longer is no honest one.
const LONGEST_STREAK: u32 = 36_525;
/// The first series was offered for fewer days than this, and each of its medals takes a bot's game.
const MOST_FIRST_SERIES_MEDALS: usize = 60;

/// Every date is kept, so a game played under a wrong clock disturbs no other.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Dailies {
    /// Of the first series, by UTC day.
    bests: BTreeMap<u32, Entry>,
    editions: Editions,
    pub friends: Friends,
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
    pub fn best(&self, day: Day) -> Option<&Entry> {
        match day.is_first_series {
            true => self.bests.get(&day.index),
            false => self.editions.best(day.index),
        }
    }

    pub fn bests(&self) -> impl Iterator<Item = &Entry> {
        self.bests.values().chain(self.editions.bests())
    }

    pub fn bests_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.bests.values_mut().chain(self.editions.bests_mut())
    }

    pub fn standing(&self, day: Day) -> Standing {
        let counted = day
            .edition()
            .and_then(|_| self.editions.standing(day.index));
        counted.unwrap_or_else(|| Standing {
            best: self.best(day).cloned(),
            marks: day.marks(),
            best_try: None,
            is_late: self.best(day).is_some() && !self.days.contains(&day.index),
        })
    }

    /// One for each day that was played, in either series.
    pub fn medals(&self) -> impl Iterator<Item = Medal> {
        let first = self.bests.iter().rev().take(MOST_FIRST_SERIES_MEDALS);
        let first = first.map(|(&day, best)| Day::of_first_series(day).marks().medal(best.score));
        first.chain(self.editions.medals())
    }

    /// Far from UTC, playing every day can skip a UTC date, and playing every daily can skip a day
    /// on the calendar. Both are honest streaks, so the longer count holds.
    pub fn streak(&self, day: u32, local_day: u32) -> u32 {
        in_a_row(&self.days, day).max(in_a_row(&self.local_days, local_day))
    }

    /// A late game, which has no `local_day`, mends no streak.
    pub fn add(&mut self, day: Day, local_day: Option<u32>, entry: Entry) {
        self.days.extend(local_day.map(|_| day.index));
        self.local_days.extend(local_day);
        match day.is_first_series {
            true => _ = self.keep_best(day.index, entry),
            false => self.editions.add(day, local_day.is_some(), entry),
        }
    }

    /// What the first release should find after a game of its series on this day.
    pub fn summary(
        &self,
        day: u32,
        local_day: u32,
        before: Option<LastDaily>,
    ) -> Option<LastDaily> {
        Some(LastDaily {
            day,
            streak: self.streak(day, local_day),
            best: self.bests.get(&day)?.clone(),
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
        let numbered = self.editions.merge(other.editions) + self.friends.merge(&other.friends);
        let kept = |(day, entry)| usize::from(self.keep_best(day, entry));
        numbered + other.bests.into_iter().map(kept).sum::<usize>()
    }

    fn keep_best(&mut self, day: u32, entry: Entry) -> bool {
        let is_better = self.bests.get(&day).is_none_or(|best| entry.outdoes(best));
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
