//! The room, as its card shows it.

use snake_core::Rules;
use snake_online::{OnlineSeat, Presence, Roster, Stage, Standing, ToServer};

use super::{Online, Rumour};
use crate::choice::Choice;
use crate::intent::{Intent, OnlineIntent};
use crate::people::{Meeting, Member, Name, Player};
use crate::setup::{Setup, Skin};
use crate::summary::Verdict;

#[derive(Clone, Debug, PartialEq)]
pub struct Gathering {
    pub meeting: Meeting,
    pub seats: [Option<Sitter>; 4],
    /// Whether the room has let this page in, even if the connection is lost for now.
    pub is_in: bool,
    pub is_host: bool,
    pub is_ready: bool,
    pub rules: Option<Rules>,
    pub setup: Setup,
    /// By snake, during a round.
    pub outfits: Vec<Skin>,
    pub own_snake: Option<usize>,
    pub stage: Stage,
    /// Of the last round, for a page that has not got the round itself.
    pub verdict: Option<Verdict>,
    pub rumours: Vec<(u32, Name, Rumour)>,
}

/// Whoever has one of the four seats.
#[derive(Clone, Debug, PartialEq)]
pub struct Sitter {
    pub member: Member,
    pub skin: Skin,
    pub is_ready: bool,
    /// During a match.
    pub wins: Option<u8>,
}

impl Online {
    pub fn gathering(&self) -> Gathering {
        let nobody = Roster::default();
        let (roster, you) = (self.client.roster().unwrap_or(&nobody), self.client.id());
        let is_host = roster.host == *you;
        let member = |snake: Option<usize>, member: Option<&snake_online::Member>| {
            let id = member.map(|it| &it.id);
            let bots_removal = (roster.stage == Stage::Lobby).then_some(ToServer::Bot(false));
            let removal = id.cloned().map(ToServer::Remove).or(bots_removal);
            Member {
                name: member.map_or(Name::Bot(snake.unwrap_or(0)), name_of),
                snake,
                is_you: id == Some(you),
                is_host: id == Some(&roster.host),
                is_watching: snake.is_none(),
                is_away: member.is_some_and(|it| it.presence != Presence::Here && it.id != *you),
                removal: (removal.filter(|_| is_host && id != Some(you)))
                    .map(|it| Intent::Online(OnlineIntent::Order(it))),
            }
        };
        let mut seats: [Option<Sitter>; 4] = Default::default();
        for (snake, ((seat, _), skin)) in roster.snakes().zip(outfits(roster)).enumerate() {
            seats[seat] = Some(Sitter {
                member: member(Some(snake), roster.owner_of(snake)),
                skin,
                is_ready: roster.owner_of(snake).is_some_and(|it| it.is_ready),
                wins: (roster.stage != Stage::Lobby).then_some(roster.wins[seat]),
            });
        }
        let seated = seats.iter().flatten().map(|it| it.member.clone());
        let watchers = roster
            .members
            .iter()
            .filter(|it| roster.seat_of(&it.id).is_none());
        Gathering {
            meeting: Meeting {
                status: self.client.status(),
                code: self.code,
                addresses: self.client.addresses().into(),
                members: seated
                    .chain(watchers.map(|it| member(None, Some(it))))
                    .collect(),
                is_locked: roster.is_locked,
            },
            seats,
            is_in: self.is_in(),
            is_host,
            is_ready: roster.member(you).is_some_and(|it| it.is_ready),
            rules: self.rules(),
            setup: self.setup(),
            outfits: self.outfits.clone(),
            own_snake: self.own_snake(),
            stage: roster.stage,
            verdict: roster.finish.as_ref().map(|finish| {
                let winner = finish
                    .winner
                    .and_then(|it| self.players().into_iter().nth(it));
                Verdict::of_round(winner.map(|it| it.name), roster.stage == Stage::Decided)
            }),
            rumours: self.gossip.latest.clone(),
        }
    }

    /// By snake.
    pub fn players(&self) -> Vec<Player> {
        let Some(roster) = self.client.roster() else {
            return Vec::new();
        };
        let own_number = roster.member(self.client.id()).map(|it| it.number);
        let player = |(snake, Standing { number, name, wins })| Player {
            name: number.map_or(Name::Bot(snake), |number| name_or_number(&name, number)),
            wins: Some(wins),
            is_you: number.is_some() && number == own_number,
        };
        roster
            .standings()
            .into_iter()
            .enumerate()
            .map(player)
            .collect()
    }
}

/// By snake.
pub(super) fn outfits(roster: &Roster) -> Vec<Skin> {
    let wish = |(_, seat): (_, &OnlineSeat)| match seat {
        OnlineSeat::Member(id) => Skin::from_id(&roster.member(id)?.profile.skin),
        _ => None,
    };
    Skin::told_apart(&Vec::from_iter(roster.snakes().map(wish)))
}

pub(super) fn name_of(member: &snake_online::Member) -> Name {
    name_or_number(&member.profile.name, member.number)
}

fn name_or_number(name: &str, number: u16) -> Name {
    match name {
        "" => Name::Player(number.into()),
        name => Name::Given(name.into()),
    }
}
