//! What is said about rooms on a server.

pub mod chinese;
pub mod english;

use snake_online::{Member, Roster};
use snake_protocol::CloseReason;

use super::table::Text;

pub struct RoomText {
    pub invite: &'static str,
    pub invite_note: &'static str,
    pub have_a_code: &'static str,
    pub on_this_device: &'static str,
    pub qr_label: &'static str,
    pub only_here: &'static str,
    pub skin: &'static str,
    pub you: &'static str,
    pub host: &'static str,
    pub watching: &'static str,
    pub add_bot: &'static str,
    pub change_rules: &'static str,
    pub needs_two: &'static str,
    pub match_note: &'static str,
    pub host_starts: &'static str,
    pub next_round_soon: &'static str,
    pub to_lobby: &'static str,
    pub no_server: &'static str,
    pub play_here: &'static str,
    pub reload: &'static str,
    pub no_room: &'static str,
    pub removed: &'static str,
    pub crowded: &'static str,
    pub other_version: &'static str,
    pub busy: &'static str,
}

impl Text {
    /// What a member calls themselves, or else their number. Without a member, the snake is a bot's.
    pub fn member_name(
        &self,
        roster: &Roster,
        member: Option<&Member>,
        snake: Option<usize>,
    ) -> String {
        match member {
            Some(member) if !member.profile.name.is_empty() => member.profile.name.clone(),
            Some(member) => (self.player)(
                1 + roster
                    .members
                    .iter()
                    .take_while(|it| it.id != member.id)
                    .count(),
            ),
            None => format!("{} {}", self.bot, snake.unwrap_or(0) + 1),
        }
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
