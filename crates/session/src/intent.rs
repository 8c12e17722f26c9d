//! Everything that can be asked of a session.

use snake_core::Direction;

use crate::editor::Edit;
use crate::notice::Notice;
use crate::session::Network;
use crate::setup::{Seat, Seating};
use crate::source::Source;

#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A key, a finger, a gamepad or a phone. What it means depends on the phase.
    Control(Source, Control),

    // Beginning a game
    /// Whatever the menu shows.
    Start,
    /// The game that the menu offers.
    Continue,
    PlayDaily,
    PlayRelaxed,
    /// One of the thirty, by its number.
    PlayChallenge(u8),
    Watch,
    /// Play the replay with this code.
    Replay(String),
    /// Race the replay with this code.
    Race(String),
    /// The page was loaded in the middle of racing the replay with this code.
    ReopenRace(String),

    /// Show the result with this code, to beat or to watch.
    Invite(String),

    // During one
    Pause,
    Resume,
    /// The same kind of game again. In a match, the next round.
    Restart,
    /// After a challenge that was won, the next one. Otherwise the same as `Restart`.
    GoOn,
    Exit,
    /// Let bots stand in for the players who are away.
    SeatBots,
    Seek(u32),
    SetSpeed(u16),
    ShowPath(bool),
    SwitchView,
    SwitchSound,

    // The menu
    /// Drop every choice but the difficulty.
    StandardGame,
    OpenLobby,
    CloseLobby,
    DeclineInvitation,
    Edit(Edit),
    SetSeat(usize, Seat),
    /// The lobby's seats, as they were before a reload.
    RestoreSeating(Seating),
    Say(Notice),
    DismissNotices,

    // The world
    /// The time that the last reply asked for has come.
    Wake,
    Network(Network),
    Connected(Source),
    Disconnected(Source),
    Hidden(bool),
    LostFocus,
    /// The page is being closed or reloaded.
    Closing,
    /// The room for the board, in CSS pixels.
    Resized(u32, u32),
    /// Another tab has written to storage.
    StorageChanged,
}

/// The few things that every device can say.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Control {
    Press(Direction),
    Release(Direction),
    /// Go on: start, resume, or play again.
    Start,
    Continue,
    /// Pause, or resume.
    Pause,
    /// Play again, unless a game is under way.
    Restart,
    /// The same, from a key that nobody mashes, and so even at the moment of death.
    Retry,
    /// Play again, whatever is going on.
    Reset,
    Exit,
    SwitchView,
    SwitchSound,
}
