//! What the page says when something has gone wrong.

use snake_core::ReplayError;
use snake_protocol::{CloseReason, CodeError};
use snake_session::feedback::Notice;
use snake_session::input::InputDevice;

use snake_session::settings::PlayerName;
use snake_session::store::{DAYS_OF_FRIENDS, ImportError, ImportSummary, MOST_FRIENDS};

use super::{Text, sentences};
use crate::platform::locale::DateForm;

impl Text {
    pub fn notice(&self, notice: &Notice, name_of: impl Fn(InputDevice) -> PlayerName) -> String {
        match notice {
            Notice::BadParameter {
                name,
                value,
                allowed,
            } => self.format(
                "notice-bad-parameter",
                &[("name", &name), ("value", &value), ("allowed", &allowed)],
            ),
            Notice::Conflict(ignored, because) => self.format(
                "notice-conflict",
                &[("ignored", &ignored), ("because", &because)],
            ),
            Notice::NotUsed { typed, allowed } => self.format(
                "notice-not-used",
                &[("typed", &typed), ("allowed", &allowed)],
            ),
            Notice::BadReplay(ReplayError::Newer(None)) => self.get("notice-replay-newer"),
            Notice::BadReplay(ReplayError::TooLong) => self.get("notice-replay-too-long"),
            Notice::BadReplay(ReplayError::BoardSize) => self.get("notice-link-board-size"),
            Notice::BadReplay(ReplayError::TooManyThings) => {
                self.get("notice-link-too-many-things")
            }
            Notice::RunTooLong => self.get("notice-link-run-too-long"),
            Notice::BadReplay(ReplayError::Damaged) => self.get("notice-replay-damaged"),
            Notice::BadReplay(ReplayError::Newer(Some(name))) => {
                self.format("notice-replay-lacks", &[("name", &name)])
            }
            Notice::BadRoomCode(typed, error) => self.format(
                "notice-not-used",
                &[("typed", &typed), ("allowed", &self.code_error(*error))],
            ),
            Notice::DayToCome(day) => self.format(
                "notice-day-to-come",
                &[("date", &self.locale.day(*day, DateForm::Full))],
            ),
            Notice::NoDailyPuzzles => self.get("notice-no-daily-puzzles"),
            Notice::NoLanguage(language) => {
                self.format("notice-no-language", &[("language", &language.name)])
            }
            Notice::TableFull => self.format("notice-table-full", &[("friends", &MOST_FRIENDS)]),
            Notice::TableClosed => {
                self.format("notice-table-closed", &[("days", &DAYS_OF_FRIENDS)])
            }
            Notice::FriendAdded(name) => self.format(
                "notice-friend-added",
                &[("name", &self.row_name(name, false))],
            ),
            Notice::EndedElsewhere => self.get("notice-ended-elsewhere"),
            Notice::DataAtRisk => self.get("notice-data-at-risk"),
            Notice::CannotSave => self.get("notice-cannot-save"),
            Notice::ReplaysDropped => self.get("notice-replays-dropped"),
            Notice::Unreadable => self.get("notice-unreadable"),
            Notice::NewerData => self.get("notice-newer-data"),
            Notice::Disconnected(InputDevice::Gamepad(_)) => self.get("notice-gamepad-unplugged"),
            Notice::Disconnected(phone) => self.format(
                "notice-phone-dropped",
                &[("name", &self.name(&name_of(*phone)))],
            ),
        }
    }

    /// Says how many runs an import added, and whatever else was new.
    pub fn import_report(&self, new: ImportSummary) -> String {
        let others = [
            ("data-imported-sprints", new.sprints),
            ("data-imported-stars", new.stars),
            ("data-imported-drafts", new.drafts),
            ("data-imported-games", new.unfinished_games),
            ("data-imported-unreadable", new.unreadable_drafts),
        ];
        let mut report = vec![self.format("data-imported", &[("runs", &new.runs)])];
        for (key, count) in others.into_iter().filter(|&(_, count)| count > 0) {
            report.push(self.format(key, &[("count", &count)]));
        }
        report.extend(
            new.has_changed_settings
                .then(|| self.get("data-imported-settings")),
        );
        sentences(report)
    }

    pub fn import_error(&self, error: ImportError) -> String {
        let cause = match error {
            ImportError::BrokenAt(line) => self.format("data-file-broken-at", &[("line", &line)]),
            ImportError::Encoding(line) => self.format("data-file-encoding", &[("line", &line)]),
            ImportError::TooLarge => self.get("data-file-too-large"),
            ImportError::NotAnExport => self.get("data-file-not-ours"),
            ImportError::CutShort => self.get("data-file-cut-short"),
            ImportError::Damaged => self.get("data-file-damaged"),
            ImportError::Newer => self.get("data-file-newer"),
            ImportError::CannotSave => self.get("data-file-does-not-fit"),
        };
        self.format("data-not-imported", &[("cause", &cause)])
    }

    /// The limits are plain digits, as the field wants them.
    pub fn whole_number_needed(&self, least: u64, most: u64) -> String {
        self.format(
            "modes-bad-number",
            &[("least", &least.to_string()), ("most", &most.to_string())],
        )
    }

    pub fn code_error(&self, error: CodeError) -> String {
        match error {
            CodeError::Character(typed) => {
                self.format("gamepad-code-character", &[("typed", &typed.to_string())])
            }
            _ => self.get("gamepad-code-length"),
        }
    }

    pub fn refusal(&self, reason: CloseReason) -> String {
        match reason {
            CloseReason::NoRoom => self.get("gamepad-no-room"),
            CloseReason::Locked => self.get("gamepad-room-locked"),
            CloseReason::RoomFull => self.get("gamepad-room-full"),
            CloseReason::Removed | CloseReason::SeatGone => self.get("gamepad-removed"),
            CloseReason::Replaced => self.get("gamepad-replaced"),
            CloseReason::Idle => self.get("gamepad-room-idle"),
            _ if reason.should_retry() => self.get("gamepad-server-busy"),
            _ => self.format(
                "gamepad-server-refused",
                &[("code", &reason.code().to_string())],
            ),
        }
    }

    /// Which of the server's limits keeps the page out of a room, if one does.
    pub fn limit_reached(&self, reason: CloseReason) -> Option<String> {
        Some(self.get(match reason {
            CloseReason::TooManyFailedJoins => "room-too-many-wrong-codes",
            CloseReason::TooManyRoomsForAddress => "room-too-many-rooms-here",
            CloseReason::TooManyRooms => "room-server-full",
            CloseReason::TooManyConnections => "room-too-many-connections",
            _ => return None,
        }))
    }

    pub fn room_refusal(&self, reason: CloseReason) -> String {
        match reason {
            CloseReason::NoRoom => self.get("room-no-room"),
            CloseReason::Removed => self.get("room-you-were-removed"),
            CloseReason::Crowded => self.get("room-crowded"),
            CloseReason::OtherVersion => self.get("room-other-version"),
            _ => self.refusal(reason),
        }
    }
}
