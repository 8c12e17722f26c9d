//! Who is in a room, and how their match stands.

use serde::{Deserialize, Serialize};
use snake_core::{Rules, Scoreboard, Size};
use snake_protocol::limits::{NAME_CHARS, SEATS};
use snake_protocol::{RoomCode, Secret};

/// A member's public name. It follows from their secret, so it is the same after a restart.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Id(String);

impl Id {
    pub(crate) fn is_well_formed(&self) -> bool {
        self.0
            .parse::<RoomCode>()
            .is_ok_and(|code| code.to_string() == self.0)
    }
}

impl From<&Secret> for Id {
    fn from(secret: &Secret) -> Self {
        Self(secret.room_code().to_string())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Profile {
    pub name: String,
    pub skin: String,
}

impl Profile {
    /// Short, and with nothing in it but text.
    pub(crate) fn tidied(&self) -> Self {
        let name = self.name.trim().chars().filter(|it| !it.is_control());
        let skin = self.skin.chars().filter(char::is_ascii_lowercase);
        Self {
            name: name.take(NAME_CHARS).collect(),
            skin: skin.take(NAME_CHARS).collect(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Member {
    pub id: Id,
    pub profile: Profile,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Presence {
    Here,
    /// Their tab is hidden.
    Away,
    /// Their connection is lost.
    Gone,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OnlineSeat {
    #[default]
    Empty,
    Bot,
    Member(Id),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Lobby,
    Playing,
    /// The next round starts by itself.
    Between,
    Decided,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Roster {
    /// The key of the rules, as for one snake.
    pub rules: String,
    /// In the order in which they came. Those without a seat watch.
    pub members: Vec<Member>,
    pub host: Id,
    pub seats: [OnlineSeat; SEATS],
    /// By seat.
    pub wins: [u8; SEATS],
    pub is_locked: bool,
    pub stage: Stage,
    /// The rounds dealt in this room so far.
    pub round: u32,
}

impl Roster {
    /// Four who play and sixteen who watch.
    pub const MAX_MEMBERS: usize = SEATS + 16;
    /// With the shortest step of any pace, this bounds what a room's bots can cost.
    pub const MAX_CELLS: usize = Size::WIDE.area();

    /// An empty room.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules: rules.key(),
            ..Self::default()
        }
    }

    /// The rules with this key, if a room may have them.
    pub fn allowed_rules(key: &str) -> Option<Rules> {
        let rules = Rules::from_key(key)?;
        (rules.size().area() <= Self::MAX_CELLS && rules.with_players(2).is_ok()).then_some(rules)
    }

    /// The seats that have a snake, each with its place among all four. Snakes are numbered so.
    pub fn snakes(&self) -> impl Iterator<Item = (usize, &OnlineSeat)> {
        self.seats
            .iter()
            .enumerate()
            .filter(|(_, seat)| **seat != OnlineSeat::Empty)
    }

    pub fn snake_of(&self, id: &Id) -> Option<usize> {
        self.snakes()
            .position(|(_, seat)| matches!(seat, OnlineSeat::Member(it) if it == id))
    }

    pub fn member(&self, id: &Id) -> Option<&Member> {
        self.members.iter().find(|member| member.id == *id)
    }

    /// `None` for a bot's snake.
    pub fn owner_of(&self, snake: usize) -> Option<&Member> {
        match self.snakes().nth(snake)? {
            (_, OnlineSeat::Member(id)) => self.member(id),
            _ => None,
        }
    }

    /// The rounds won, by snake.
    pub fn scoreboard(&self) -> Scoreboard {
        let mut wins = self.snakes().map(|(seat, _)| self.wins[seat]);
        Scoreboard::from_wins([(); SEATS].map(|()| wins.next().unwrap_or(0)))
    }

    /// What it takes to form the room again, which is short enough for one message.
    pub fn memory(&self) -> Self {
        let is_seated = |member: &&Member| self.snake_of(&member.id).is_some();
        Self {
            members: self.members.iter().filter(is_seated).cloned().collect(),
            ..self.clone()
        }
    }
}
