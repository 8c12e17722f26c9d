//! Coming, going and sitting down.

use snake_core::Scoreboard;
use snake_protocol::CloseReason;
use snake_protocol::limits::SEATS;

use super::{Post, Table};
use crate::roster::{Id, Member, OnlineSeat, Presence, Profile, Roster, Stage};

/// A host who is away for this long hands over, until they are back.
const HOST_PATIENCE_MS: f64 = 5_000.0;
/// For this long a lost connection's seat is safe from those who watch...
const SEAT_HOLD_MS: f64 = 20_000.0;
/// ...and after this long its member is forgotten.
const MEMBER_HOLD_MS: f64 = 120_000.0;
const MOST_REMEMBERED_REMOVALS: usize = 64;

/// The times that the table keeps of a member.
pub(super) struct Visit {
    pub heard_at: f64,
    /// When they were last here, if they are not now.
    left_at: f64,
}

impl Table {
    /// Takes over the seats and the standings. An interrupted round is played again.
    pub(super) fn recall(&mut self, memory: &Roster, now: f64) {
        for member in memory.members.iter().take(SEATS) {
            if member.id.is_well_formed() && self.index_of(&member.id).is_none() {
                self.enrol(&member.id, now);
                let index = self.visits.len() - 1;
                self.roster.members[index].profile = member.profile.tidied();
            }
        }
        for (index, seat) in memory.seats.iter().enumerate() {
            let is_sound = |id| self.index_of(id).is_some() && self.roster.snake_of(id).is_none();
            self.roster.seats[index] = match seat {
                OnlineSeat::Member(id) if !is_sound(id) => OnlineSeat::Bot,
                _ => seat.clone(),
            };
        }
        self.roster.round = memory.round.min(u32::MAX / 2);
        let is_undecided = memory
            .wins
            .iter()
            .all(|&wins| wins < Scoreboard::ROUNDS_TO_WIN);
        if memory.stage != Stage::Lobby && is_undecided {
            (self.roster.stage, self.roster.wins) = (Stage::Between, memory.wins);
        }
    }

    pub(super) fn admit(
        &mut self,
        id: &Id,
        profile: &Profile,
        was_here: bool,
        now: f64,
    ) -> Result<(), CloseReason> {
        let index = match self.index_of(id) {
            Some(index) => index,
            None if self.removed.contains(id) => return Err(CloseReason::Removed),
            None if self.roster.is_locked && !was_here => return Err(CloseReason::Locked),
            None if self.visits.len() >= Roster::MAX_MEMBERS => return Err(CloseReason::Crowded),
            None => {
                self.enrol(id, now);
                self.visits.len() - 1
            }
        };
        self.roster.members[index].profile = profile.tidied();
        self.visits[index].heard_at = now;
        self.set_presence(index, Presence::Here, now);
        Ok(())
    }

    pub(super) fn index_of(&self, id: &Id) -> Option<usize> {
        self.roster
            .members
            .iter()
            .position(|member| member.id == *id)
    }

    pub(super) fn set_presence(&mut self, index: usize, presence: Presence, now: f64) {
        if std::mem::replace(&mut self.roster.members[index].presence, presence) == Presence::Here {
            self.visits[index].left_at = now;
        }
    }

    pub(super) fn remove(&mut self, id: Id) {
        if let Some(index) = self.index_of(&id) {
            self.dismiss(index);
            self.removed.insert(0, id);
            self.removed.truncate(MOST_REMEMBERED_REMOVALS);
        }
    }

    /// In a match a bot takes their seat, so that the other snakes keep their numbers.
    pub(super) fn dismiss(&mut self, index: usize) {
        self.visits.remove(index);
        let Member { id, .. } = self.roster.members.remove(index);
        let heir = if self.roster.stage == Stage::Lobby {
            OnlineSeat::Empty
        } else {
            OnlineSeat::Bot
        };
        self.swap_seat(&OnlineSeat::Member(id.clone()), heir);
        self.posts.push(Post::Close(id, CloseReason::Removed));
    }

    pub(super) fn swap_seat(&mut self, from: &OnlineSeat, to: OnlineSeat) {
        if let Some(seat) = self.roster.seats.iter_mut().find(|seat| *seat == from) {
            *seat = to;
        }
    }

    pub(super) fn forget_the_long_gone(&mut self, now: f64) {
        while let Some(index) =
            (0..self.visits.len()).find(|&it| self.gone_for(it, now) > MEMBER_HOLD_MS)
        {
            self.dismiss(index);
        }
    }

    /// The host is whoever came first of those who are here, or only just left.
    pub(super) fn choose_host(&mut self, now: f64) {
        let mut members = self.roster.members.iter().zip(&self.visits);
        let first = members.find(|(member, visit)| {
            member.presence == Presence::Here || now - visit.left_at < HOST_PATIENCE_MS
        });
        if let Some((member, _)) = first.filter(|(member, _)| member.id != self.roster.host) {
            self.roster.host = member.id.clone();
        }
    }

    /// Each gets an empty seat, or else a bot's, or else that of somebody long gone.
    pub(super) fn seat_watchers(&mut self, now: f64) {
        for index in 0..self.visits.len() {
            let (member, seats) = (&self.roster.members[index], &self.roster.seats);
            if member.presence != Presence::Here || self.roster.snake_of(&member.id).is_some() {
                continue;
            }
            let claim = |seat: &OnlineSeat| match seat {
                OnlineSeat::Empty => Some(0),
                OnlineSeat::Bot => Some(1),
                OnlineSeat::Member(id) => {
                    (self.gone_for(self.index_of(id)?, now) > SEAT_HOLD_MS).then_some(2)
                }
            };
            let free = (0..SEATS)
                .filter_map(|seat| Some((claim(&seats[seat])?, seat)))
                .min();
            if let Some((_, seat)) = free {
                (self.roster.seats[seat], self.roster.wins[seat]) =
                    (OnlineSeat::Member(member.id.clone()), 0);
            }
        }
    }

    fn enrol(&mut self, id: &Id, now: f64) {
        self.roster.members.push(Member {
            id: id.clone(),
            profile: Profile::default(),
            presence: Presence::Gone,
        });
        self.visits.push(Visit {
            heard_at: now,
            left_at: now,
        });
    }

    fn gone_for(&self, index: usize, now: f64) -> f64 {
        let is_gone = self.roster.members[index].presence == Presence::Gone;
        if is_gone {
            now - self.visits[index].heard_at.max(self.visits[index].left_at)
        } else {
            0.0
        }
    }
}
