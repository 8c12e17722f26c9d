use super::terms::{Deal, Dealer, Kind};

/// One person, under the rules chosen in the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solo;

impl Kind for Solo {
    fn deal(&self, dealer: &Dealer) -> Deal {
        dealer.solo(dealer.rules(1))
    }
}
