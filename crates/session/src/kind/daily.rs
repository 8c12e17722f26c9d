use snake_core::Game;

use super::terms::{Deal, Dealer, Kind};
use crate::host::Moment;
use crate::store::{Ranking, SavedGame};

/// The one game that everybody gets on a UTC date.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: u32,
    /// The date on the player's own calendar when it was dealt.
    local_day: u32,
}

impl Daily {
    pub(crate) fn at(now: Moment) -> Self {
        Self {
            day: now.day(),
            local_day: now.local_day(),
        }
    }

    pub(super) fn of(saved: &SavedGame) -> Option<Self> {
        let day = saved.daily?;
        let local_day = saved.local_day.unwrap_or(day);
        Some(Self { day, local_day })
    }
}

impl Kind for Daily {
    fn deal(&self, _: &Dealer) -> Deal {
        let daily = snake_core::Daily::featured(self.day);
        Deal {
            is_ranked: true,
            ..Deal::unranked(daily.rules(), daily.seed())
        }
    }

    fn ranking(&self, _: &Game) -> Ranking {
        let Self { day, local_day } = *self;
        Ranking::Daily { day, local_day }
    }

    fn renew(&mut self, now: Moment) {
        *self = Self::at(now);
    }

    fn describe(&self, saved: &mut SavedGame) {
        (saved.daily, saved.local_day) = (Some(self.day), Some(self.local_day));
    }
}
