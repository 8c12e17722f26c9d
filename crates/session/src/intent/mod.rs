//! Everything that can be asked of a session, grouped by who handles it.
//!
//! May use: `editor`, `feedback`, `input`, `modes`, `narration`, `net`, `play`, `route`,
//! `settings`, `store`.

mod room;

pub use room::RoomIntent;

use snake_online::ToServer;
use snake_protocol::RoomCode;

use crate::editor::EditorIntent;
use crate::feedback::Notice;
use crate::input::{Control, InputDevice};
use crate::modes::QuickStart;
use crate::narration::Question;
use crate::net::{PadEvent, PadIntent, Removal};
use crate::play::NextGoal;
use crate::route::{Dialog, ReplayLink};
use crate::settings::{Language, PartySeat, SettingChange};
use crate::store::RunId;

/// A request to the session. One that makes no sense on the screen that shows does nothing.
#[derive(Clone, Debug, PartialEq)]
pub enum Intent {
    /// A button of a keyboard, a touch screen, a gamepad or a phone.
    Control(InputDevice, Control),
    Go(Navigation),
    Menu(MenuIntent),
    Game(GameIntent),
    Puzzle(PuzzleIntent),
    Playback(PlaybackIntent),
    Edit(EditorIntent),
    Room(RoomIntent),
    Pads(PadIntent),
    Set(SettingChange),
    Session(SessionIntent),
    Browser(BrowserEvent),
}

/// A move to another screen or dialog, which works from any screen.
#[derive(Clone, Debug, PartialEq)]
pub enum Navigation {
    /// The game page has loaded, with this link in its address.
    Arrive(Option<ReplayLink>),
    Play(QuickStart),
    /// Starts the game that a result offers next.
    Pursue(NextGoal),
    Follow(ReplayLink),
    Open(Dialog),
    /// Opens the challenge on the board in the editor, as a new draft with this title.
    Remix(String),
    /// Opens a new online room with the menu's rules.
    CreateRoom,
    JoinRoom(RoomCode),
    /// One step up: out of a dialog, or else out of the screen. Exit, Close, Esc and the browser's
    /// Back button all send this.
    Back,
    /// All the way back to the menu, with no dialog open.
    Home,
}

/// What can be asked of the menu.
#[derive(Clone, Debug, PartialEq)]
pub enum MenuIntent {
    /// Starts the game that the menu, a friend's result or a room's lobby shows.
    Start,
    /// Starts a game with a good pair of twists in place of those chosen.
    Shuffle,
    /// Goes on with one of the unfinished games that the menu offers.
    Continue(RunId),
    /// Stops offering an unfinished game.
    DismissOffer(RunId),
    /// Changes who sits in one seat of a party.
    SetSeat(usize, PartySeat),
    /// The page has fetched the text of the daily puzzles, or has failed to.
    DailyPuzzlesFetched(Option<String>),
}

/// What can be asked of a game on this device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameIntent {
    Pause,
    Resume,
    /// Plays the same mode again or, in a match, the next round.
    Restart,
    /// Plays the next challenge after a win, or the challenge whose win was shown. Otherwise it restarts.
    GoOn,
    /// Lets bots stand in for the players who are away.
    SeatBots,
}

/// What can be asked of a puzzle, besides a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleIntent {
    Undo,
    Redo,
    /// Asks the solver for a move, or cancels it while it is thinking.
    Hint,
    /// Shows the rules of everything on the board, or hides them.
    Explain,
}

/// What can be asked of a game that is watched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaybackIntent {
    /// Stops a replay at this step.
    Seek(u32),
    /// Plays this many times faster than the game's own pace.
    SetSpeed(u16),
}

/// What the session does by itself, whichever screen shows.
#[derive(Clone, Debug, PartialEq)]
pub enum SessionIntent {
    /// Changes the board and the difficulty, as far as medals need that.
    PlayForMedals,
    /// Switches between the flat view and 3D.
    SwitchView,
    SwitchSound,
    /// Switches whether the snake in Relaxed waits after each step.
    SwitchStepByStep,
    /// Shows or hides the path that the computer means to take.
    ShowPath(bool),
    /// Picks the date, in days since 1970, whose daily the records show.
    ShowDay(u32),
    /// Takes the friend whose run has this code out of a day's table.
    RemoveFriend(String),
    /// Asks for something to be said to a screen reader.
    Ask(Question),
    ShowNotice(Notice),
    DismissNotices,
}

/// Something that has happened to the page, rather than been asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BrowserEvent {
    /// The time that the last reply asked for has come.
    Wake,
    Connected(InputDevice),
    Disconnected(InputDevice),
    Hidden(bool),
    LostFocus,
    /// The page is being closed or reloaded.
    Closing,
    /// The space for the board has this width and height, in CSS pixels.
    Resized(u32, u32),
    /// Another tab has written to storage.
    StorageChanged,
    /// The page has tried to fetch a language. This is the one that is missing, if it failed.
    LanguageFetched(Option<Language>),
}

/// Lets the intents of each group be sent without naming the group.
macro_rules! from_group {
    ($($variant:ident($group:ty)),*) => {$(
        impl From<$group> for Intent {
            fn from(intent: $group) -> Self {
                Self::$variant(intent)
            }
        }
    )*};
}

from_group!(
    Go(Navigation),
    Menu(MenuIntent),
    Game(GameIntent),
    Puzzle(PuzzleIntent),
    Playback(PlaybackIntent),
    Session(SessionIntent),
    Browser(BrowserEvent)
);

impl From<PadEvent> for Intent {
    fn from(event: PadEvent) -> Self {
        match event {
            PadEvent::Control(device, control) => Self::Control(device, control),
            PadEvent::Connected(device) => Self::Browser(BrowserEvent::Connected(device)),
            PadEvent::Disconnected(device) => Self::Browser(BrowserEvent::Disconnected(device)),
        }
    }
}

impl From<Removal> for Intent {
    fn from(removal: Removal) -> Self {
        match removal {
            Removal::Phone(seat) => Self::Pads(PadIntent::Remove(seat)),
            Removal::Member(id) => Self::Room(RoomIntent::AskToRemove(id)),
            Removal::Bot(seat) => Self::Room(RoomIntent::Send(ToServer::RemoveBot(seat))),
        }
    }
}
