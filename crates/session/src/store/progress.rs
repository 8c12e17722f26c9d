//! The stars earned in the thirty challenges, over all tries.

use serde::{Deserialize, Serialize};

use super::unknown::{List, Unknown, merge_fields};
use crate::campaign;
use crate::stars::Stars;

/// This many that are not finished stay open, so that nobody is stuck on one.
const OPEN_AHEAD: usize = 3;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress(List<Earned>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Earned {
    number: u8,
    stars: Stars,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Progress {
    pub fn stars(&self, number: u8) -> Stars {
        let earned = self.0.known.iter().find(|it| it.number == number);
        earned.map(|it| it.stars).unwrap_or_default()
    }

    /// In the challenges that this release has.
    pub fn total(&self) -> u32 {
        (1..=campaign::TEXTS.len() as u8)
            .map(|it| self.stars(it).count())
            .sum()
    }

    pub fn is_open(&self, number: u8) -> bool {
        let unfinished = (1..number).filter(|&earlier| self.stars(earlier).count() == 0);
        unfinished.count() < OPEN_AHEAD || self.stars(number).count() > 0
    }

    pub(super) fn would_gain(&self, number: u8, stars: Stars) -> bool {
        self.stars(number).with(stars) != self.stars(number)
    }

    pub(super) fn add(&mut self, number: u8, stars: Stars) {
        self.take_in(Earned {
            number,
            stars,
            unknown: Unknown::new(),
        });
    }

    /// Counts the stars that were new.
    pub(super) fn merge(&mut self, other: Self) -> usize {
        let before = self.total();
        for earned in self.0.merge_unknown(other.0) {
            self.take_in(earned);
        }
        (self.total() - before) as usize
    }

    fn take_in(&mut self, new: Earned) {
        match self.0.known.iter_mut().find(|it| it.number == new.number) {
            Some(ours) => {
                ours.stars = ours.stars.with(new.stars);
                merge_fields(&mut ours.unknown, new.unknown);
            }
            None => self.0.known.push(new),
        }
    }
}
