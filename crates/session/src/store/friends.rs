//! The runs that friends have shared of each daily. Only their replays are kept, so that a score
//! always comes from playing one.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use snake_core::{Edition, Playback, Replay};

use crate::feedback::Notice;

pub const MOST_FRIENDS: usize = 50;
pub const DAYS_OF_FRIENDS: u32 = 30;

/// The codes of friends' runs, by UTC day.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct FriendTables(BTreeMap<u32, Vec<String>>);

/// One friend's run of one daily.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FriendRun {
    /// The friend's name, which is only a label: it may be empty, and another friend may have the same.
    pub name: String,
    pub score: u32,
    pub code: String,
    pub(crate) day: u32,
    /// What tells this friend from others on that day. Links of version 1.0 have none.
    pub(super) id: Option<u32>,
    /// The run's code without the name and the id.
    pub(super) run: String,
}

impl FriendRun {
    pub(crate) fn of(replay: Replay) -> Option<Self> {
        let day = Edition::of(&replay)?.day();
        let playback = Playback::new(replay);
        let replay = playback.replay();
        Some(Self {
            name: replay.name().into(),
            score: playback.last().snakes()[0].score(),
            code: replay.encode(),
            day,
            id: replay.sender(),
            run: replay.clone().with_name("").with_sender(None).encode(),
        })
    }

    /// Whether both runs are one person's. Without two ids to compare, only the very same run shows
    /// that.
    fn is_same_person(&self, other: &Self) -> bool {
        let names_agree = self.name == other.name || self.name.is_empty() || other.name.is_empty();
        match (self.id, other.id) {
            (Some(ours), Some(theirs)) => ours == theirs,
            _ => self.run == other.run && names_agree,
        }
    }

    /// One row for two runs of the same person: the better run, under its name or else the other's.
    fn joined(&self, later: &Self) -> Option<Self> {
        let (best, other) = if later.score >= self.score {
            (later, self)
        } else {
            (self, later)
        };
        let name = if best.name.is_empty() {
            &other.name
        } else {
            &best.name
        };
        Self::of(
            Replay::decode(&best.run)
                .ok()?
                .with_name(name)
                .with_sender(best.id.or(other.id)),
        )
    }
}

impl FriendTables {
    /// The friends' runs of `day`, the best first.
    pub fn of(&self, day: u32) -> Vec<FriendRun> {
        let codes = self.0.get(&day).into_iter().flatten().take(MOST_FRIENDS);
        let runs = codes.filter_map(|code| FriendRun::of(Replay::decode(code).ok()?));
        let mut friends = Vec::from_iter(runs.filter(|friend| friend.day == day));
        friends.sort_by_cached_key(|friend| -i64::from(friend.score));
        friends
    }

    /// Adds runs to the table of `day`, and counts those that were new or better. A full table
    /// takes nobody new.
    pub fn add(&mut self, day: u32, new: Vec<FriendRun>) -> Result<usize, Notice> {
        let (mut table, mut news, mut is_full) = (self.of(day), 0, false);
        for friend in new {
            match table.iter().position(|known| known.is_same_person(&friend)) {
                Some(index) => {
                    if let Some(joined) = table[index]
                        .joined(&friend)
                        .filter(|row| *row != table[index])
                    {
                        table[index] = joined;
                        news += 1;
                    }
                }
                None if table.len() < MOST_FRIENDS => {
                    table.push(friend);
                    news += 1;
                }
                None => is_full = true,
            }
        }
        if news > 0 {
            self.0
                .insert(day, table.into_iter().map(|friend| friend.code).collect());
            // By the latest table and not by the clock, which may be wrong.
            let latest = self.0.keys().next_back().copied().unwrap_or(day);
            self.0.retain(|&day, _| latest - day < DAYS_OF_FRIENDS);
        }
        if is_full && news == 0 {
            Err(Notice::TableFull)
        } else {
            Ok(news)
        }
    }

    /// Takes the run with this code out of its day's table.
    pub fn remove(&mut self, code: &str) {
        self.0
            .values_mut()
            .for_each(|codes| codes.retain(|known| known != code));
    }

    /// Drops the oldest table, unless no more than `kept` are left, and answers whether it did.
    pub fn drop_oldest_table(&mut self, kept: usize) -> bool {
        self.0.len() > kept && self.0.pop_first().is_some()
    }

    /// Takes in the runs of `other`, and counts those that were new.
    pub fn merge(&mut self, other: &Self) -> usize {
        let days = other.0.keys().rev().take(DAYS_OF_FRIENDS as usize);
        days.map(|&day| self.add(day, other.of(day)).unwrap_or(0))
            .sum()
    }
}
