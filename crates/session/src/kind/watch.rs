use snake_core::{Autopilot, Bot, Game};

use super::terms::{Deal, Dealer, Driver, Kind};

/// The computer plays until the player takes over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Watch;

impl Kind for Watch {
    fn deal(&self, dealer: &Dealer) -> Deal {
        Deal {
            head_start: dealer.menu.launch.length,
            ..Deal::unranked(dealer.rules(1), dealer.seed())
        }
    }

    fn driver(&self, game: &Game, _player: usize) -> Driver {
        match Autopilot::new(game) {
            Some(autopilot) => Driver::Autopilot(Box::new(autopilot)),
            None => Driver::Bot(Bot::new()),
        }
    }
}
