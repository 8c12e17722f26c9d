//! The kinds of game. Each has a file, and says only how it differs from a plain solo game.

mod attempt;
mod daily;
mod online;
mod party;
mod race;
mod relaxed;
mod replay;
mod solo;
mod sprint;
mod terms;
mod watch;

pub use attempt::{Attempt, Origin};
pub use daily::Daily;
pub use online::Online;
pub use party::Party;
pub use race::Race;
pub use relaxed::Relaxed;
pub use replay::Replay;
pub use solo::Solo;
pub use sprint::Sprint;
pub(crate) use terms::{Deal, Dealer, Driver, Kind};
pub use watch::Watch;

/// The kind of game on the board, which is also what Restart deals again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Solo(Solo),
    Relaxed(Relaxed),
    Watch(Watch),
    Daily(Daily),
    Race(Race),
    Replay(Replay),
    Party(Party),
    Sprint(Sprint),
    Attempt(Attempt),
    Online(Online),
}

impl Mode {
    pub(crate) fn kind(&self) -> &dyn Kind {
        match self {
            Self::Solo(kind) => kind,
            Self::Relaxed(kind) => kind,
            Self::Watch(kind) => kind,
            Self::Daily(kind) => kind,
            Self::Race(kind) => kind,
            Self::Replay(kind) => kind,
            Self::Party(kind) => kind,
            Self::Sprint(kind) => kind,
            Self::Attempt(kind) => kind,
            Self::Online(kind) => kind,
        }
    }

    pub(crate) fn kind_mut(&mut self) -> &mut dyn Kind {
        match self {
            Self::Solo(kind) => kind,
            Self::Relaxed(kind) => kind,
            Self::Watch(kind) => kind,
            Self::Daily(kind) => kind,
            Self::Race(kind) => kind,
            Self::Replay(kind) => kind,
            Self::Party(kind) => kind,
            Self::Sprint(kind) => kind,
            Self::Attempt(kind) => kind,
            Self::Online(kind) => kind,
        }
    }

    /// The kind of a game that was saved.
    pub(crate) fn of(saved: &crate::store::SavedGame) -> Self {
        (Daily::of(saved).map(Self::Daily))
            .or_else(|| Attempt::of(&saved.replay, saved.ghost.as_ref()).map(Self::Attempt))
            .or_else(|| Race::of(saved).map(Self::Race))
            .or_else(|| Party::of(saved).map(Self::Party))
            .or_else(|| {
                (*saved.replay.rules() == Relaxed::rules()).then_some(Self::Relaxed(Relaxed))
            })
            .unwrap_or_else(|| Self::alone(saved.replay.rules()))
    }

    /// The kind of a game under rules from the menu.
    pub(crate) fn alone(rules: &snake_core::Rules) -> Self {
        match rules.goal() {
            Some(_) => Self::Sprint(Sprint::default()),
            None => Self::Solo(Solo),
        }
    }

    pub fn attempt(&self) -> Option<&Attempt> {
        match self {
            Self::Attempt(attempt) => Some(attempt),
            _ => None,
        }
    }

    /// The run that somebody chose to race, as opposed to a sprint's own best.
    pub fn opponent(&self) -> Option<&snake_core::Replay> {
        let ghost = self
            .kind()
            .ghost()
            .filter(|_| !matches!(self, Self::Sprint(_)));
        ghost.map(|ghost| ghost.replay())
    }

    pub fn party(&self) -> Option<&Party> {
        match self {
            Self::Party(party) => Some(party),
            _ => None,
        }
    }

    pub fn online(&self) -> Option<&Online> {
        match self {
            Self::Online(online) => Some(online),
            _ => None,
        }
    }

    /// The rounds of a match that each snake has won.
    pub fn wins(&self) -> [u8; 4] {
        match self {
            Self::Party(party) => party.scoreboard.wins(),
            Self::Online(online) => online.roster.scoreboard().wins(),
            _ => [0; 4],
        }
    }

    pub fn daily(&self) -> Option<&Daily> {
        match self {
            Self::Daily(daily) => Some(daily),
            _ => None,
        }
    }

    pub fn race(&self) -> Option<&Race> {
        match self {
            Self::Race(race) => Some(race),
            _ => None,
        }
    }

    pub fn is_replay(&self) -> bool {
        matches!(self, Self::Replay(_))
    }

    /// Whether its rules are the ones chosen in the menu, for one snake.
    pub fn follows_menu(&self) -> bool {
        matches!(self, Self::Solo(_) | Self::Sprint(_) | Self::Watch(_))
    }

    /// Who steers, or steered, each snake of a party.
    pub fn lineup(&self) -> &[crate::setup::Controller] {
        match self {
            Self::Party(party) => &party.lineup,
            Self::Replay(replay) => &replay.lineup,
            _ => &[],
        }
    }
}
