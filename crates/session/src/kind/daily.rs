use snake_core::Game;

use super::terms::{Dealer, Kind, Title};
use crate::run::{Deal, Run};
use crate::store::{Ranking, SavedGame};
use crate::summary::{Detail, Summary};

/// The one game that everybody gets on a UTC date.
#[derive(Default)]
pub struct Daily {
    day: u32,
    /// The date on the player's own calendar when it was dealt.
    local_day: u32,
}

pub fn restore(saved: &SavedGame) -> Option<Box<dyn Kind>> {
    let day = saved.daily?;
    let local_day = saved.local_day.unwrap_or(day);
    Some(Box::new(Daily { day, local_day }))
}

impl Kind for Daily {
    fn title(&self, _: &Game) -> Title {
        Title::Daily(self.day)
    }

    fn deal(&mut self, dealer: &Dealer) -> Deal {
        let now = dealer.host.moment();
        (self.day, self.local_day) = (now.day(), now.local_day());
        let daily = snake_core::Daily::featured(self.day);
        Deal {
            is_ranked: true,
            ..Deal::new(daily.rules(), daily.seed())
        }
    }

    fn conclude(&mut self, _: &Run, summary: &mut Summary) {
        summary.detail = Detail::Daily(self.day);
    }

    fn describe(&self, saved: &mut SavedGame) {
        (saved.daily, saved.local_day) = (Some(self.day), Some(self.local_day));
    }

    fn ranking(&self, _: &Game) -> Ranking {
        let Self { day, local_day } = *self;
        Ranking::Daily { day, local_day }
    }
}
