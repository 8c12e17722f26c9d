use snake_core::{Cause, Outcome};

use crate::choice::choices;
use crate::stars::{Reward, Stars};
use crate::store::Entry;

choices! {
    /// What the page is doing. The ids are the promised values of `data-phase`.
    Phase {
        Menu = "menu",
        Ready = "ready",
        Countdown = "countdown",
        Running = "running",
        Paused = "paused",
        Over = "over",
        Won = "won",
    }
}

impl Phase {
    /// Whether turns are accepted.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Ready | Self::Countdown | Self::Running)
    }

    /// Whether a game has been dealt and has not ended.
    pub fn is_under_way(self) -> bool {
        self.is_live() || self == Self::Paused
    }

    pub fn is_finished(self) -> bool {
        matches!(self, Self::Over | Self::Won)
    }
}

/// A phase, with what it needs to remember.
#[derive(Debug, PartialEq)]
pub(crate) enum State {
    Menu,
    Ready,
    Countdown(u8),
    Running,
    /// A fatal step is due, and waits a moment for a late turn.
    Brink,
    Paused,
    Finished(Box<Summary>),
}

impl State {
    pub fn phase(&self) -> Phase {
        match self {
            Self::Menu => Phase::Menu,
            Self::Ready => Phase::Ready,
            Self::Countdown(_) => Phase::Countdown,
            Self::Running | Self::Brink => Phase::Running,
            Self::Paused => Phase::Paused,
            Self::Finished(summary) if summary.is_won => Phase::Won,
            Self::Finished(_) => Phase::Over,
        }
    }
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// `None` for the replay of a game that was left unfinished.
    pub outcome: Option<Outcome>,
    pub cause: Option<Cause>,
    pub entry: Entry,
    /// Whether the board was filled, the goal reached or the match decided.
    pub is_won: bool,
    pub is_new_best: bool,
    /// Whether the run beat that of its ghost.
    pub beats_ghost: bool,
    /// In a challenge.
    pub stars: Option<Stars>,
    /// What those stars have unlocked.
    pub rewards: Vec<Reward>,
}
