//! What the page says when something has gone wrong.

use snake_core::ReplayError;
use snake_protocol::{CloseReason, CodeError};
use snake_session::store::ImportError;
use snake_session::{Name, Notice, Source};

use super::table::Text;

impl Text {
    pub fn notice(&self, notice: &Notice, name_of: impl Fn(Source) -> Name) -> String {
        match notice {
            Notice::BadParameter {
                name,
                value,
                allowed,
            } => (self.bad_parameter)(name, value, allowed),
            Notice::Conflict(ignored, because) => (self.conflict)(ignored, because),
            Notice::NotUsed { typed, allowed } => (self.not_used)(typed, allowed),
            Notice::BadReplay(ReplayError::Newer) => self.replay_newer.into(),
            Notice::BadReplay(ReplayError::TooLong) => self.replay_too_long.into(),
            Notice::BadReplay(_) => self.replay_damaged.into(),
            Notice::ReplayLacks(name) => (self.replay_lacks)(name),
            Notice::BadRoomCode(typed, error) => (self.not_used)(typed, &self.code_error(*error)),
            Notice::CannotSave => self.cannot_save.into(),
            Notice::Unreadable => self.unreadable.into(),
            Notice::NewerData => self.newer_data.into(),
            Notice::Disconnected(Source::Gamepad(_)) => self.gamepad_unplugged.into(),
            Notice::Disconnected(phone) => (self.phone_dropped)(&self.name(&name_of(*phone))),
        }
    }

    pub fn import_error(&self, error: ImportError) -> String {
        (self.not_imported)(match error {
            ImportError::BrokenAt(line) => {
                return (self.not_imported)(&(self.file_broken_at)(line));
            }
            ImportError::TooLarge => self.file_too_large,
            ImportError::NotAnExport => self.file_not_ours,
            ImportError::CutShort => self.file_cut_short,
            ImportError::Damaged => self.file_damaged,
            ImportError::Newer => self.file_newer,
            ImportError::CannotSave => self.file_does_not_fit,
        })
    }

    pub fn code_error(&self, error: CodeError) -> String {
        match error {
            CodeError::Character(typed) => (self.code_character)(typed),
            _ => self.code_length.into(),
        }
    }

    pub fn refusal(&self, reason: CloseReason) -> String {
        match reason {
            CloseReason::NoRoom => self.no_room,
            CloseReason::Locked => self.room_locked,
            CloseReason::RoomFull => self.room_full,
            CloseReason::Removed | CloseReason::SeatGone => self.removed,
            CloseReason::Replaced => self.replaced,
            CloseReason::Idle => self.room_idle,
            _ if reason.should_retry() => self.relay_busy,
            _ => return (self.relay_refused)(reason.code()),
        }
        .into()
    }

    pub fn room_refusal(&self, reason: CloseReason) -> String {
        match reason {
            CloseReason::NoRoom => self.rooms.no_room,
            CloseReason::Removed => self.rooms.removed,
            CloseReason::Crowded => self.rooms.crowded,
            CloseReason::OtherVersion => self.rooms.other_version,
            _ if reason.should_retry() => self.rooms.busy,
            _ => return self.refusal(reason),
        }
        .into()
    }
}
