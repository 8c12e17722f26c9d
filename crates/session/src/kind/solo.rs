use super::terms::{Deal, Dealer, Kind};

/// One person, under the rules chosen in the menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Solo;

impl Kind for Solo {
    fn deal(&self, dealer: &Dealer) -> Deal {
        Deal {
            is_ranked: dealer.menu.launch.seed.is_none(),
            ..Deal::unranked(dealer.rules(1), dealer.seed())
        }
    }
}
