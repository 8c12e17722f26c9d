//! The session, as signals. Components find them in a few small contexts, and change things only by
//! sending an intent.

mod board;
mod browser_platform;
mod contexts;
mod demo;
mod language;
mod mirror;
mod pad;
mod session_handle;

pub use board::{BoardContext, use_board};
pub use contexts::{
    AssistContext, EditorContext, GameContext, PlaybackContext, PlayersContext, RecordsContext,
    RoomContext, ScreenContext, SettingsContext, provide_session, use_assist, use_editor, use_game,
    use_playback, use_players, use_records, use_room, use_screen, use_settings,
};
pub use demo::use_demo;
pub use mirror::Mirror;
pub use pad::PadContext;
pub use session_handle::{SessionHandle, sending, setting, use_send, use_session};
