use std::cell::RefCell;
use std::sync::Arc;

use snake_core::{Game, Playback, Replay};

use super::{DealContext, GameMode, GameTitle};
use crate::platform::WallTime;
use crate::play::{Deal, GameSummary, Headline, ModeResult, Opponent, Run};
use crate::progress::{DailyDate, RequestedDay};
use crate::route::{ReplayLink, Route};
use crate::store::{Ranking, Records, SavedMode};

/// The one game that everybody gets on a UTC date.
pub struct DailyMode {
    day: DailyDate,
    /// The date on the player's own calendar when the game was dealt. A late game has none.
    local_day: Option<u32>,
    /// Whether Restart moves on to the next day after midnight.
    follows_today: bool,
    /// How the address names the day, if it does.
    asked_for: Option<RequestedDay>,
    ghost: Option<(Arc<Playback>, ReplayLink)>,
}

impl DailyMode {
    pub fn restore(day: DailyDate, local_day: Option<u32>, ghost: Option<Replay>) -> Self {
        let daily = match ghost {
            Some(ghost) => Self::against(day, ReplayLink::Race(ghost.encode().into()), ghost),
            None => Self {
                follows_today: local_day.is_some(),
                ..Self::of(day)
            },
        };
        Self { local_day, ..daily }
    }

    pub fn new(asked_for: Option<RequestedDay>) -> Self {
        match asked_for {
            Some(RequestedDay::On(index)) => Self {
                asked_for,
                ..Self::of(DailyDate::on(index))
            },
            // Dealing it finds out the date.
            _ => Self {
                asked_for,
                follows_today: true,
                ..Self::of(DailyDate::on(0))
            },
        }
    }

    pub fn against(day: DailyDate, link: ReplayLink, ghost: Replay) -> Self {
        Self {
            ghost: Some((Arc::new(Playback::new(ghost)), link)),
            ..Self::of(day)
        }
    }

    fn of(day: DailyDate) -> Self {
        Self {
            day,
            local_day: None,
            follows_today: false,
            asked_for: None,
            ghost: None,
        }
    }
}

impl GameMode for DailyMode {
    fn title(&self, _: &Game) -> GameTitle {
        GameTitle::Daily(self.day)
    }

    fn deal(&mut self, context: &DealContext) -> Deal {
        let now = context.platform.wall_time();
        if self.follows_today {
            self.day = DailyDate::on(now.day());
        }
        self.local_day = self.day.is_current(now).then(|| now.local_day());
        let (rules, seed) = self.day.deal();
        Deal {
            is_ranked: true,
            ..Deal::new(rules, seed)
        }
    }

    fn add_to_summary(&mut self, _: &Run, summary: &mut GameSummary) {
        summary.detail = ModeResult::Daily(self.day);
    }

    fn add_from_records(&self, summary: &mut GameSummary, records: &Records) {
        let standing = records.standing(self.day);
        summary.headline = match standing.targets.next(standing.score()) {
            Some((medal, mark)) => Headline::ShortOf(medal, mark - standing.score()),
            None => Headline::Gold,
        };
    }

    fn to_saved(&self) -> Option<SavedMode> {
        Some(SavedMode::Daily {
            day: self.day,
            local_day: self.local_day,
            ghost: self.ghost.as_ref().map(|(ghost, _)| ghost.replay().clone()),
        })
    }

    /// Marks the game as late if its day is over, whenever the game was dealt.
    fn note_setting_off(&mut self, now: WallTime) {
        self.local_day = self.local_day.filter(|_| self.day.is_current(now));
    }

    /// Names the date in the address, except while the game is under way, so that a reload offers
    /// to continue it.
    fn add_to_route(&self, route: &mut Route, is_under_way: bool) {
        route.link = self.ghost.as_ref().map(|(_, link)| link.clone());
        route.daily = self.asked_for.filter(|_| !is_under_way);
    }

    fn ranking(&self, _: &Run) -> Ranking {
        let Self { day, local_day, .. } = *self;
        Ranking::Daily { day, local_day }
    }

    /// A friend's run or, with none, a bot's that just makes the player's next medal.
    fn rival(&self, _: &Game, context: &DealContext) -> Option<Opponent> {
        if let Some((ghost, _)) = &self.ghost {
            return Some(Opponent::Chosen(ghost.clone()));
        }
        let standing = context.records.standing(self.day);
        let (_, mark) = standing.targets.next(standing.score())?;
        bots_run(self.day, mark).map(Opponent::Bot)
    }
}

/// Finding it takes the bot a whole game, so the latest is kept for the player's next try.
fn bots_run(day: DailyDate, mark: u32) -> Option<Arc<Playback>> {
    thread_local!(static LATEST: RefCell<Option<(DailyDate, u32, Arc<Playback>)>> = RefCell::default());
    LATEST.with_borrow_mut(|latest| {
        let run = match latest.take() {
            Some((for_day, for_mark, run)) if (for_day, for_mark) == (day, mark) => run,
            _ => Arc::new(Playback::new(day.edition()?.bots_run(mark)?)),
        };
        *latest = Some((day, mark, run.clone()));
        Some(run)
    })
}
