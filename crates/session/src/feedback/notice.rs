//! Things the player should be told.

use snake_core::ReplayError;
use snake_protocol::CodeError;

use crate::input::InputDevice;
use crate::settings::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    BadParameter {
        name: &'static str,
        value: String,
        allowed: String,
    },
    /// The first query parameter is ignored because of the second.
    Conflict(&'static str, &'static str),
    /// A field was left with text that it could not use.
    NotUsed {
        typed: String,
        allowed: String,
    },
    BadReplay(ReplayError),
    /// The room code in the address is not valid.
    BadRoomCode(String, CodeError),
    /// A challenge's run is too long for a link: it has the same limit as the challenge's text.
    RunTooLong,
    /// The daily of this date cannot be played yet.
    DayToCome(u32),
    /// The file with the daily puzzles could not be fetched or read.
    NoDailyPuzzles,
    /// This language could not be fetched or read.
    NoLanguage(Language),
    /// A friend's run is not kept, since its day's table is full.
    TableFull,
    /// A friend's run is not kept, since its day is too long ago.
    TableClosed,
    /// This friend's link has put them in the day's table, or moved them up.
    FriendAdded(String),
    /// Another tab has finished or dismissed the game that showed here.
    EndedElsewhere,
    /// The browser will not promise to keep what is stored, so the player should export it to a file.
    DataAtRisk,
    CannotSave,
    ReplaysDropped,
    Unreadable,
    NewerData,
    /// The game is paused because this device is gone.
    Disconnected(InputDevice),
}

impl Notice {
    /// Enough of `typed` to recognise it, and little enough for a notice.
    pub fn quote(typed: &str) -> String {
        typed.chars().take(40).collect()
    }

    /// Whether a newer release may do what this one could not.
    pub fn wants_update(&self) -> bool {
        matches!(self, Self::BadReplay(ReplayError::Newer(_)))
    }

    pub(crate) fn is_about_a_field(&self) -> bool {
        matches!(self, Self::NotUsed { .. })
    }

    pub(crate) fn is_about_a_link(&self) -> bool {
        matches!(
            self,
            Self::BadReplay(_)
                | Self::RunTooLong
                | Self::DayToCome(_)
                | Self::NoDailyPuzzles
                | Self::FriendAdded(_)
                | Self::TableFull
                | Self::TableClosed
        )
    }
}

/// The notices that are showing, each at most once.
#[derive(Default)]
pub struct Notices {
    showing: Vec<Notice>,
    said_once: Vec<Notice>,
}

impl Notices {
    pub fn showing(&self) -> &[Notice] {
        &self.showing
    }

    pub fn show(&mut self, notice: Notice) {
        if !self.showing.contains(&notice) {
            self.showing.push(notice);
        }
    }

    /// Shows `notice` only the first time, for a fault that would otherwise come back after every game.
    pub fn show_once(&mut self, notice: Notice) {
        if !self.said_once.contains(&notice) {
            self.said_once.push(notice.clone());
            self.show(notice);
        }
    }

    pub fn remove_if(&mut self, is_past: impl Fn(&Notice) -> bool) {
        self.showing.retain(|notice| !is_past(notice));
    }
}
