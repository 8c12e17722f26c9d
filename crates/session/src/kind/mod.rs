//! The kinds of game on one device. Each has a file that says how it differs from a plain solo game,
//! and whoever holds one only asks it the questions of [`Kind`].

mod attempt;
mod daily;
mod party;
mod race;
mod relaxed;
mod replay;
mod solo;
mod terms;
mod watch;

pub(crate) use attempt::Attempt;
pub(crate) use daily::Daily;
pub(crate) use party::Party;
pub(crate) use replay::Replay;
pub(crate) use solo::Solo;
pub use terms::Title;
pub(crate) use terms::{Dealer, Kind};
pub use watch::AUTOPILOT_NAME;

use crate::campaign::Book;
use crate::day::When;
use crate::store::SavedGame;

/// The kinds that start at one press.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Way {
    /// Today's.
    Daily,
    /// The same or an earlier one, which the address then names.
    Day(When),
    Relaxed,
    Watch,
    /// One of our boards, by its number.
    Stop(Book, u8),
}

impl Way {
    pub(crate) fn kind(self) -> Option<Box<dyn Kind>> {
        Some(match self {
            Self::Daily => Box::new(Daily::new(None)),
            Self::Day(when) => Box::new(Daily::new(Some(when))),
            Self::Relaxed => Box::new(relaxed::Relaxed),
            Self::Watch => Box::new(watch::Watch),
            Self::Stop(book, number) => Box::new(Attempt::at(book.numbered(number)?)),
        })
    }
}

/// The kind of a game that was saved.
pub(crate) fn of(saved: &SavedGame) -> Box<dyn Kind> {
    let readers = [
        daily::restore,
        attempt::restore,
        race::restore,
        party::restore,
        relaxed::restore,
        watch::restore,
    ];
    let kind = readers.iter().find_map(|restore| restore(saved));
    kind.unwrap_or(Box::new(Solo))
}

/// The game of `ghost`, to play beside it. A party has no one ghost to race, and so is only shown.
pub(crate) fn against(ghost: snake_core::Replay) -> Box<dyn Kind> {
    if ghost.rules().is_party() {
        return Box::new(Replay::new(ghost, Vec::new(), false));
    }
    match Attempt::of(&ghost, Some(&ghost)) {
        Some(attempt) => Box::new(attempt),
        None => Box::new(race::Race::against(ghost)),
    }
}
