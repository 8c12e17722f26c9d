//! The runs that friends have shared of each daily. Only their replays are kept, so that a score
//! always comes from playing one.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use snake_core::{Edition, Playback, Replay};

use crate::notice::Notice;

pub const MOST_FRIENDS: usize = 50;
pub const DAYS_OF_FRIENDS: u32 = 30;

/// The codes of their runs, by UTC day.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Friends(BTreeMap<u32, Vec<String>>);

/// One friend's run of one daily.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Friend {
    /// It may be empty.
    pub name: String,
    pub score: u32,
    pub code: String,
    pub(super) day: u32,
    /// The code without the name.
    pub(super) run: String,
}

impl Friend {
    pub(crate) fn of(replay: Replay) -> Option<Self> {
        let day = Edition::of(&replay)?.day();
        let playback = Playback::new(replay);
        Some(Self {
            name: playback.replay().name().into(),
            score: playback.last().snakes()[0].score(),
            code: playback.replay().encode(),
            day,
            run: playback.replay().clone().with_name("").encode(),
        })
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        !self.name.is_empty() && self.name.to_lowercase() == name.trim().to_lowercase()
    }

    /// Somebody who gave no name is known only by their run.
    fn is_same_person(&self, other: &Self) -> bool {
        let is_unsigned = self.name.is_empty() || other.name.is_empty();
        self.is_called(&other.name) || (is_unsigned && self.run == other.run)
    }

    fn outdoes(&self, other: &Self) -> bool {
        (self.score, !self.name.is_empty()) > (other.score, !other.name.is_empty())
    }
}

impl Friends {
    /// The best first.
    pub fn of(&self, day: u32) -> Vec<Friend> {
        let codes = self.0.get(&day).into_iter().flatten().take(MOST_FRIENDS);
        let runs = codes.filter_map(|code| Friend::of(Replay::decode(code).ok()?));
        let mut friends = Vec::from_iter(runs.filter(|it| it.day == day));
        friends.sort_by_key(|it| Reverse(it.score));
        friends
    }

    /// Counts those who were new or better. A full table takes nobody new.
    pub fn add(&mut self, day: u32, new: Vec<Friend>) -> Result<usize, Notice> {
        let (mut table, mut news, mut is_full) = (self.of(day), 0, false);
        for friend in new {
            match table.iter().position(|it| it.is_same_person(&friend)) {
                Some(index) if friend.outdoes(&table[index]) => table[index] = friend,
                None if table.len() < MOST_FRIENDS => table.push(friend),
                known => {
                    is_full |= known.is_none();
                    continue;
                }
            }
            news += 1;
        }
        if news > 0 {
            self.0
                .insert(day, table.into_iter().map(|it| it.code).collect());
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

    /// Counts the runs that were new.
    pub fn merge(&mut self, other: &Self) -> usize {
        let days = other.0.keys().rev().take(DAYS_OF_FRIENDS as usize);
        days.map(|&day| self.add(day, other.of(day)).unwrap_or(0))
            .sum()
    }
}
