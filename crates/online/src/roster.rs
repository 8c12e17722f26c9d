//! Who is in a room, and how their match stands.

use serde::{Deserialize, Serialize};
use snake_core::{Rules, Size};
use snake_protocol::limits::SEATS;
use snake_protocol::{RoomCode, Secret};

use crate::standings::{Age, Claim, Finish, Standing};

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

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Member {
    pub id: Id,
    pub profile: Profile,
    pub presence: Presence,
    /// From 0, in the order in which they first came. It names one who has no name.
    #[serde(default)]
    pub number: u16,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_ready: bool,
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
    /// Between two rounds, and once the match is decided.
    #[serde(default)]
    pub finish: Option<Finish>,
    #[serde(default)]
    pub claims: Vec<Claim>,
    /// The latest first.
    #[serde(default)]
    pub removed: Vec<Id>,
    #[serde(default)]
    pub age: Age,
    /// Tells the table that this comes from from any other. The first release wrote none.
    #[serde(default)]
    pub table: Option<u32>,
}

impl Roster {
    /// Four who play and sixteen who watch.
    pub const MAX_MEMBERS: usize = SEATS + 16;
    /// With the shortest step of any pace, this bounds what a room's bots can cost.
    pub const MAX_CELLS: usize = Size::WIDE.area();
    // More of either would not fit in a hello.
    pub(crate) const MAX_CLAIMS: usize = 10;
    pub(crate) const MAX_REMOVED: usize = 24;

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

    pub fn seat_of(&self, id: &Id) -> Option<usize> {
        (self.seats.iter()).position(|seat| matches!(seat, OnlineSeat::Member(it) if it == id))
    }

    /// The rounds that somebody has won in this match, seated or not.
    pub fn wins_of(&self, id: &Id) -> u8 {
        let claimed = || Some(self.claim_of(id)?.wins);
        self.seat_of(id)
            .map(|seat| self.wins[seat])
            .or_else(claimed)
            .unwrap_or(0)
    }

    pub(crate) fn claim_of(&self, id: &Id) -> Option<&Claim> {
        self.claims.iter().find(|claim| claim.id == *id)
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

    /// By snake: as the last round ended, or else as the seats are now.
    pub fn standings(&self) -> Vec<Standing> {
        let standing = |(snake, (seat, _)): (usize, (usize, _))| Standing {
            number: self.owner_of(snake).map(|it| it.number),
            name: self
                .owner_of(snake)
                .map(|it| it.profile.name.clone())
                .unwrap_or_default(),
            wins: self.wins[seat],
        };
        let seated = || self.snakes().enumerate().map(standing).collect();
        self.finish
            .as_ref()
            .map_or_else(seated, |it| it.standings.clone())
    }

    /// What it takes to form the room again, which is short enough for one message.
    pub fn memory(&self) -> Self {
        let mut memory = self.clone();
        memory.members.retain(|it| self.seat_of(&it.id).is_some());
        // Each brings their own profile. Until then they go by their name in the result, if that has it.
        for Member {
            profile, number, ..
        } in &mut memory.members
        {
            profile.skin.clear();
            if self
                .finish
                .as_ref()
                .is_some_and(|it| it.name_of(*number).is_some())
            {
                profile.name.clear();
            }
        }
        memory
    }
}
