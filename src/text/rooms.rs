//! What is said about rooms on a server.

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

pub const ENGLISH: RoomText = RoomText {
    invite: "Invite friends",
    invite_note: "Send a link, and each of you plays on your own screen.",
    have_a_code: "Have a friend's code?",
    on_this_device: "On this device",
    qr_label: "QR code of the room's link",
    only_here: "This link works only on this computer. For others, start the game with “scripts/serve --lan”, or put it on a server.",
    skin: "Skin",
    you: "you",
    host: "host",
    watching: "watching",
    add_bot: "Add a bot",
    change_rules: "Difficulty, board and twists",
    needs_two: "Send the link to a friend, or add a bot.",
    match_note: "The last snake alive takes the round; three rounds take the match.",
    host_starts: "Waiting for the host to start.",
    next_round_soon: "The next round starts in a moment.",
    to_lobby: "Lobby",
    no_server: "This site cannot connect you with friends elsewhere right now. You can still play together on this device.",
    play_here: "Play on this device",
    reload: "Reload",
    no_room: "No room has this code. It may have closed, so ask for a new link.",
    removed: "You are no longer in this room.",
    crowded: "The room is full: four play and sixteen watch.",
    other_version: "The game has been updated. Reload the page to join.",
    busy: "The server is busy. Try again in a moment.",
};

pub const CHINESE: RoomText = RoomText {
    invite: "邀请朋友",
    invite_note: "发一个链接，各自在自己的屏幕上玩。",
    have_a_code: "有朋友的房间码？",
    on_this_device: "在这台设备上",
    qr_label: "房间链接的二维码",
    only_here: "这个链接只能在这台电脑上打开。要让别人加入，请用“scripts/serve --lan”启动游戏，或把它放到服务器上。",
    skin: "皮肤",
    you: "你",
    host: "房主",
    watching: "观战",
    add_bot: "添加电脑",
    change_rules: "难度、场地和变化规则",
    needs_two: "把链接发给朋友，或者添加一个电脑。",
    match_note: "活到最后赢一回合，先赢三回合获胜。",
    host_starts: "等待房主开始。",
    next_round_soon: "下一回合马上开始。",
    to_lobby: "回到房间",
    no_server: "这个网站现在无法让你和别处的朋友联机。你们仍然可以在这台设备上一起玩。",
    play_here: "在这台设备上玩",
    reload: "刷新",
    no_room: "没有这个房间，可能已经关闭了，请向朋友要一个新链接。",
    removed: "你已不在这个房间里。",
    crowded: "房间已满：四人游戏，十六人观战。",
    other_version: "游戏已经更新，请刷新页面后加入。",
    busy: "服务器正忙，请稍后再试。",
};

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
