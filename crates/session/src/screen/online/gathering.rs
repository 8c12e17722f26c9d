//! The room, as its card shows it.

use snake_core::Rules;
use snake_online::{OnlineSeat, Presence, Roster, Stage, ToServer};

use super::Online;
use crate::choice::Choice;
use crate::intent::{Intent, OnlineIntent};
use crate::people::{Meeting, Member, Name, Player};
use crate::setup::Skin;

#[derive(Clone, Debug, PartialEq)]
pub struct Gathering {
    pub meeting: Meeting,
    /// Whether the room has let this page in, even if the connection is lost for now.
    pub is_in: bool,
    pub is_host: bool,
    pub rules: Option<Rules>,
    /// By snake, its owner's skin.
    pub skins: Vec<Option<Skin>>,
    pub own_snake: Option<usize>,
    pub has_empty_seat: bool,
    /// A match that a restart has interrupted goes on by itself.
    pub is_midway: bool,
}

impl Online {
    pub fn gathering(&self) -> Gathering {
        let nobody = Roster::default();
        let roster = self.client.roster().unwrap_or(&nobody);
        let (you, snakes) = (self.client.id(), 0..roster.snakes().count());
        let is_host = roster.host == *you;
        let member = |(snake, member): (Option<usize>, Option<&snake_online::Member>)| {
            let id = member.map(|it| &it.id);
            let removal = id.cloned().map_or(ToServer::Bot(false), ToServer::Remove);
            Member {
                name: name_of(roster, member, snake.unwrap_or(0)),
                snake,
                is_you: id == Some(you),
                is_host: id == Some(&roster.host),
                is_watching: snake.is_none(),
                is_away: member.is_some_and(|it| it.presence != Presence::Here),
                removal: (is_host && id != Some(you))
                    .then_some(Intent::Online(OnlineIntent::Order(removal))),
            }
        };
        let seated = snakes.clone().map(|it| (Some(it), roster.owner_of(it)));
        let watchers = roster
            .members
            .iter()
            .filter(|it| roster.snake_of(&it.id).is_none());
        let everybody = seated.chain(watchers.map(|it| (None, Some(it))));
        Gathering {
            meeting: Meeting {
                status: self.client.status(),
                code: self.code,
                addresses: self.client.addresses().into(),
                members: everybody.map(member).collect(),
                is_locked: roster.is_locked,
            },
            is_in: self.is_in(),
            is_host,
            rules: Rules::from_key(&roster.rules),
            skins: (snakes.map(|it| Skin::from_id(&roster.owner_of(it)?.profile.skin))).collect(),
            own_snake: self.own_snake(),
            has_empty_seat: roster.seats.contains(&OnlineSeat::Empty),
            is_midway: roster.stage != Stage::Lobby,
        }
    }

    pub fn players(&self) -> Vec<Player> {
        let Some((roster, outlook)) = self.client.roster().zip(self.client.outlook()) else {
            return Vec::new();
        };
        let player = |snake: usize| Player {
            name: name_of(roster, roster.owner_of(snake), snake),
            wins: roster.scoreboard().wins().get(snake).copied(),
            is_you: self.own_snake() == Some(snake),
        };
        (0..outlook.certain().snakes().len()).map(player).collect()
    }
}

/// What a member calls themselves, or else their number. Without a member, the snake is a bot's.
fn name_of(roster: &Roster, member: Option<&snake_online::Member>, snake: usize) -> Name {
    match member {
        Some(it) if !it.profile.name.is_empty() => Name::Given(it.profile.name.clone()),
        Some(it) => Name::Player(roster.members.iter().take_while(|m| m.id != it.id).count()),
        None => Name::Bot(snake),
    }
}
