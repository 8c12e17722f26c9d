//! What the player did in each numbered daily.

use std::collections::{BTreeMap, HashSet};

use serde::{Deserialize, Serialize};

use super::entry::{Entry, RunId};
use super::unknown::{Unknown, merge_fields};
use crate::day::Day;
use crate::medal::{Marks, Medal};

/// By UTC day.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Editions(BTreeMap<u32, Played>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Played {
    best: Entry,
    /// Kept, since finding them for a year of days would take seconds.
    marks: Marks,
    /// In the order that they were played.
    tries: Vec<RunId>,
    /// The best score on the day itself.
    on_time: Option<u32>,
    #[serde(flatten)]
    unknown: Unknown,
}

/// How the player stands on one day.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub best: Option<Entry>,
    pub marks: Marks,
    /// Which try the best was, from 1, where tries are counted.
    pub best_try: Option<usize>,
    /// Whether its medal was won only after the day.
    pub is_late: bool,
}

impl Standing {
    pub fn score(&self) -> u32 {
        self.best.as_ref().map_or(0, |it| it.score)
    }

    pub fn medal(&self) -> Medal {
        self.marks.medal(self.score())
    }
}

impl Editions {
    pub fn best(&self, day: u32) -> Option<&Entry> {
        Some(&self.0.get(&day)?.best)
    }

    pub fn bests(&self) -> impl Iterator<Item = &Entry> {
        self.0.values().map(|it| &it.best)
    }

    pub fn bests_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.0.values_mut().map(|it| &mut it.best)
    }

    pub fn medals(&self) -> impl Iterator<Item = Medal> {
        self.0.values().map(|it| it.marks.medal(it.best.score))
    }

    pub fn standing(&self, day: u32) -> Option<Standing> {
        let Played {
            best,
            marks,
            tries,
            on_time,
            ..
        } = self.0.get(&day)?;
        Some(Standing {
            best: Some(best.clone()),
            marks: *marks,
            best_try: tries
                .iter()
                .position(|&it| Some(it) == best.id)
                .map(|it| it + 1),
            is_late: on_time.is_none_or(|score| marks.medal(score) != marks.medal(best.score)),
        })
    }

    pub fn add(&mut self, day: Day, is_on_time: bool, entry: Entry) {
        let played = Played {
            marks: day.marks(),
            tries: Vec::from_iter(entry.id),
            on_time: is_on_time.then_some(entry.score),
            best: entry,
            unknown: Unknown::new(),
        };
        self.take_in(day.index, played);
    }

    /// Counts the bests that were new.
    pub fn merge(&mut self, other: Self) -> usize {
        let taken = |(day, played)| usize::from(self.take_in(day, played));
        other.0.into_iter().map(taken).sum()
    }

    fn take_in(&mut self, day: u32, new: Played) -> bool {
        let Some(ours) = self.0.get_mut(&day) else {
            self.0.insert(day, new);
            return true;
        };
        let known: HashSet<RunId> = ours.tries.iter().copied().collect();
        ours.tries
            .extend(new.tries.iter().filter(|it| !known.contains(it)));
        ours.on_time = ours.on_time.max(new.on_time);
        merge_fields(&mut ours.unknown, new.unknown);
        let is_better = new.best.outdoes(&ours.best);
        if is_better {
            ours.best = new.best;
        }
        is_better
    }
}
