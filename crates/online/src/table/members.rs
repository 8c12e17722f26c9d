//! Coming, going and sitting down. Wins go with the person.

use snake_protocol::CloseReason;
use snake_protocol::limits::SEATS;

use super::{Post, Table, names};
use crate::roster::{Id, Member, OnlineSeat, Presence, Profile, Roster, Stage};
use crate::standings::Claim;

/// A host who is away for this long hands over, until they are back.
const HOST_PATIENCE_MS: f64 = 5_000.0;
/// For this long a lost connection's seat is safe from those who watch...
const SEAT_HOLD_MS: f64 = 20_000.0;
/// ...and after this long its member is taken to have left...
const MEMBER_HOLD_MS: f64 = 120_000.0;
/// ...unless they are seated in a match, or have sent out the invitation.
const ROOM_HOLD_MS: f64 = 3_600_000.0;

/// What the table keeps to itself about a member.
pub(super) struct Visit {
    pub heard_at: f64,
    /// When they were last here, if they are not now.
    left_at: f64,
    pub is_aside: bool,
}

impl Table {
    pub(super) fn admit(
        &mut self,
        id: &Id,
        profile: &Profile,
        was_here: bool,
        now: f64,
    ) -> Result<(), CloseReason> {
        let claim = self.roster.claim_of(id).cloned();
        let index = match self.index_of(id) {
            Some(index) => index,
            None if self.roster.removed.contains(id) => return Err(CloseReason::Removed),
            None if self.roster.is_locked && !was_here && claim.is_none() => {
                return Err(CloseReason::Locked);
            }
            None if self.visits.len() >= Roster::MAX_MEMBERS => return Err(CloseReason::Crowded),
            None => self.enrol(id, claim.as_ref().map(|it| it.number), now),
        };
        self.rename(index, profile);
        self.visits[index].heard_at = now;
        self.set_presence(index, Presence::Here, now);
        // Even in mid-round, a bot gives the seat back. An empty one would renumber the snakes.
        let is_free = |&seat: &usize| match self.roster.seats[seat] {
            OnlineSeat::Empty => self.roster.stage == Stage::Lobby,
            ref taken => *taken == OnlineSeat::Bot && self.roster.stage != Stage::Decided,
        };
        if let Some(seat) = claim.and_then(|it| it.seat).filter(is_free) {
            self.seat(id.clone(), seat);
        }
        Ok(())
    }

    pub(super) fn index_of(&self, id: &Id) -> Option<usize> {
        self.roster
            .members
            .iter()
            .position(|member| member.id == *id)
    }

    pub(super) fn rename(&mut self, index: usize, profile: &Profile) {
        let others = self
            .roster
            .members
            .iter()
            .enumerate()
            .filter(|&(at, _)| at != index);
        let others = Vec::from_iter(others.map(|(_, it)| it.profile.name.as_str()));
        self.roster.members[index].profile = names::tidy(profile, &others);
    }

    pub(super) fn set_presence(&mut self, index: usize, presence: Presence, now: f64) {
        let was = std::mem::replace(&mut self.roster.members[index].presence, presence);
        let visit = &mut self.visits[index];
        if std::mem::take(&mut visit.is_aside) || was == Presence::Here {
            visit.left_at = now;
        }
    }

    pub(super) fn remove(&mut self, id: Id) {
        if let Some(index) = self.index_of(&id) {
            self.dismiss(index);
            self.roster.claims.retain(|it| it.id != id);
            self.roster.removed.insert(0, id);
            self.roster.removed.truncate(Roster::MAX_REMOVED);
        }
    }

    /// In a match a bot takes their seat, so that the other snakes keep their numbers.
    pub(super) fn dismiss(&mut self, index: usize) {
        let id = self.roster.members[index].id.clone();
        let heir = if self.roster.stage == Stage::Lobby {
            OnlineSeat::Empty
        } else {
            OnlineSeat::Bot
        };
        self.unseat(&id, heir);
        self.visits.remove(index);
        if self.roster.members.remove(index).presence != Presence::Gone {
            self.posts.push(Post::Close(id, CloseReason::Removed));
        }
    }

    pub(super) fn forget_the_long_gone(&mut self, now: f64) {
        let is_in_match = |table: &Self, index: usize| {
            table.roster.stage != Stage::Lobby
                && table
                    .roster
                    .seat_of(&table.roster.members[index].id)
                    .is_some()
        };
        let hold = |table: &Self, index| {
            if index == 0 || is_in_match(table, index) {
                ROOM_HOLD_MS
            } else {
                MEMBER_HOLD_MS
            }
        };
        while let Some(index) =
            (0..self.visits.len()).rfind(|&it| self.gone_for(it, now) > hold(self, it))
        {
            self.dismiss(index);
        }
    }

    /// The host is whoever came first of those who are here, or only just left.
    pub(super) fn choose_host(&mut self, now: f64) {
        let mut members = self.roster.members.iter().zip(&self.visits);
        let first = members.find(|(member, visit)| {
            member.presence == Presence::Here
                || visit.is_aside
                || now - visit.left_at < HOST_PATIENCE_MS
        });
        if let Some((member, _)) = first.filter(|(member, _)| member.id != self.roster.host) {
            self.roster.host = member.id.clone();
        }
    }

    /// Each gets an empty seat, or else a bot's, or else that of somebody long gone.
    pub(super) fn seat_watchers(&mut self, now: f64) {
        for index in 0..self.visits.len() {
            let (member, seats) = (&self.roster.members[index], &self.roster.seats);
            if member.presence != Presence::Here || self.roster.seat_of(&member.id).is_some() {
                continue;
            }
            let reluctance = |seat: &OnlineSeat| match seat {
                OnlineSeat::Empty => Some(0),
                OnlineSeat::Bot => Some(1),
                OnlineSeat::Member(id) => {
                    let index = self.index_of(id)?;
                    let is_inviting = index == 0 && self.roster.stage == Stage::Lobby;
                    (self.gone_for(index, now) > SEAT_HOLD_MS && !is_inviting).then_some(2)
                }
            };
            let free = (0..SEATS)
                .filter_map(|seat| Some((reluctance(&seats[seat])?, seat)))
                .min();
            if let Some((_, seat)) = free {
                self.seat(member.id.clone(), seat);
            }
        }
    }

    /// Members stand in the order of their numbers. Gives the new one's place.
    pub(super) fn enrol(&mut self, id: &Id, number: Option<u16>, now: f64) -> usize {
        let (members, claims) = (&self.roster.members, &self.roster.claims);
        let number = number.filter(|&number| members.iter().all(|it| it.number != number));
        let taken = members
            .iter()
            .map(|it| it.number)
            .chain(claims.iter().map(|it| it.number));
        let number = number.unwrap_or(taken.max().map_or(0, |it| it.saturating_add(1)));
        let index = members.partition_point(|it| it.number <= number);
        let member = Member {
            id: id.clone(),
            profile: Profile::default(),
            presence: Presence::Gone,
            number,
            is_ready: false,
        };
        self.roster.members.insert(index, member);
        self.visits.insert(
            index,
            Visit {
                heard_at: now,
                left_at: now,
                is_aside: false,
            },
        );
        index
    }

    fn seat(&mut self, id: Id, seat: usize) {
        let wins = self.roster.wins_of(&id);
        self.roster.claims.retain(|it| it.id != id);
        if let OnlineSeat::Member(other) = self.roster.seats[seat].clone() {
            self.unseat(&other, OnlineSeat::Empty);
        }
        (self.roster.seats[seat], self.roster.wins[seat]) = (OnlineSeat::Member(id), wins);
    }

    /// Leaves them a claim to their number, their seat and their wins. Those with no wins go first.
    fn unseat(&mut self, id: &Id, heir: OnlineSeat) {
        let roster = &mut self.roster;
        let (seat, wins) = (roster.seat_of(id), roster.wins_of(id));
        let number = roster.member(id).map_or(0, |it| it.number);
        roster.claims.retain(|it| it.id != *id);
        roster.claims.insert(
            0,
            Claim {
                id: id.clone(),
                number,
                seat,
                wins,
            },
        );
        roster.claims.sort_by_key(|it| it.wins == 0);
        roster.claims.truncate(Roster::MAX_CLAIMS);
        if let Some(seat) = seat {
            (roster.seats[seat], roster.wins[seat]) = (heir, 0);
        }
    }

    fn gone_for(&self, index: usize, now: f64) -> f64 {
        match self.roster.members[index].presence {
            Presence::Gone => now - self.visits[index].heard_at.max(self.visits[index].left_at),
            _ => 0.0,
        }
    }
}
