use snake_core::{Outcome, Rules};
use snake_online::{Roster, Stage};

use super::terms::{Deal, Dealer, Kind};
use crate::source::Source;

/// A round of a room on a server, which deals and steps it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Online {
    pub roster: Roster,
    /// `None` for somebody who watches.
    pub you: Option<usize>,
}

impl Kind for Online {
    fn deal(&self, dealer: &Dealer) -> Deal {
        Deal::unranked(
            Rules::from_key(&self.roster.rules).unwrap_or(dealer.rules(1)),
            0,
        )
    }

    fn snake_of(&self, _: Source) -> Option<usize> {
        self.you
    }

    fn conclude(&mut self, _: Outcome) -> bool {
        self.roster.stage == Stage::Decided
    }

    fn is_worth_saving(&self) -> bool {
        false
    }
}
