//! Forming a room again from what its members remember. The newest memory wins, whoever returns first.

use snake_core::Scoreboard;
use snake_protocol::limits::SEATS;

use super::{Table, names, play};
use crate::roster::{Id, Member, OnlineSeat, Presence, Roster, Stage};
use crate::standings::{Age, Claim, Finish, Standing};

/// For this long, anybody with a memory of the room is taken to belong to it.
const REFORMING_MS: f64 = 120_000.0;
/// The next round waits for those who were there: this long for a last few...
const WAIT_FOR_SOME_MS: f64 = 10_000.0;
/// ...and this long for all but one, who may still be playing on another server.
const WAIT_FOR_ALL_MS: f64 = 30_000.0;

/// The memory that a table was last formed from.
pub(super) struct Recollection {
    age: Age,
    at: f64,
    awaited: Vec<Id>,
}

impl Table {
    /// Takes `memory` in place of what the table has, if it comes from another table and is newer.
    pub(super) fn consider(&mut self, id: &Id, memory: &Roster, now: f64) {
        let is_known = self.index_of(id).is_some() || self.roster.claim_of(id).is_some();
        let may_be_stale = self.recalled.is_some() || self.count_connected() == 0;
        let to_outdo = match &self.recalled {
            Some(recalled) if self.is_reforming(now) => recalled.age,
            _ if is_known && may_be_stale => self.roster.age,
            _ => return,
        };
        let is_foreign = memory.table.is_some() && memory.table != self.roster.table;
        let is_sound =
            Roster::allowed_rules(&memory.rules).is_some() && !self.roster.removed.contains(id);
        if is_foreign && is_sound && memory.age > to_outdo {
            self.recall(memory, now);
            self.announce(now);
        }
    }

    pub(super) fn is_reforming(&self, now: f64) -> bool {
        self.recalled
            .as_ref()
            .is_some_and(|it| now - it.at < REFORMING_MS)
    }

    pub(super) fn awaits_somebody(&self, now: f64) -> bool {
        let patience = if self.count_connected() > 1 {
            WAIT_FOR_SOME_MS
        } else {
            WAIT_FOR_ALL_MS
        };
        let is_gone = |id| {
            self.roster
                .member(id)
                .is_some_and(|it| it.presence == Presence::Gone)
        };
        (self.recalled.as_ref())
            .is_some_and(|it| now - it.at < patience && it.awaited.iter().any(is_gone))
    }

    /// Takes over the seats and the standings, as far as they are sound. An interrupted round is
    /// played again. Those who are connected stay, unless they have been removed.
    pub(super) fn recall(&mut self, memory: &Roster, now: f64) {
        let seated = memory
            .members
            .iter()
            .take(SEATS)
            .filter(|it| it.id.is_well_formed());
        let mut seated = Vec::from_iter(seated.cloned());
        for Member {
            profile, number, ..
        } in &mut seated
        {
            if let Some(name) = memory.finish.as_ref().and_then(|it| it.name_of(*number)) {
                profile.name = name.into();
            }
        }
        let removed = memory.removed.iter().filter(|it| it.is_well_formed());
        self.roster.removed = removed.take(Roster::MAX_REMOVED).cloned().collect();
        for index in (0..self.visits.len()).rev() {
            let Member { id, presence, .. } = &self.roster.members[index];
            if *presence == Presence::Gone || self.roster.removed.contains(id) {
                self.dismiss(index);
            }
        }
        let is_sound = |it: &&Claim| {
            it.id.is_well_formed() && it.wins <= Scoreboard::ROUNDS_TO_WIN && it.seat < Some(SEATS)
        };
        self.roster.claims = memory
            .claims
            .iter()
            .filter(is_sound)
            .take(Roster::MAX_CLAIMS)
            .cloned()
            .collect();
        self.recall_members(&seated, now);

        self.roster.seats = Default::default();
        for (index, seat) in memory.seats.iter().enumerate() {
            let is_sound = |id| self.index_of(id).is_some() && self.roster.seat_of(id).is_none();
            self.roster.seats[index] = match seat {
                OnlineSeat::Member(id) if !is_sound(id) => OnlineSeat::Bot,
                _ => seat.clone(),
            };
        }
        self.recall_match(memory);

        let was_connected = |it: &&Member| it.presence != Presence::Gone;
        let awaited = seated
            .iter()
            .filter(was_connected)
            .map(|it| it.id.clone())
            .collect();
        self.recalled = (!seated.is_empty()).then_some(Recollection {
            age: memory.age,
            at: now,
            awaited,
        });
        (self.playing, self.next_round_at) = (None, now + play::BETWEEN_ROUNDS_MS);
        self.counted = self.lasting_state();
    }

    /// The others, who are connected, take the numbers that are left.
    fn recall_members(&mut self, seated: &[Member], now: f64) {
        let mut others: Vec<_> = self
            .roster
            .members
            .drain(..)
            .zip(self.visits.drain(..))
            .collect();
        for member in seated {
            let here = others.extract_if(.., |(it, _)| it.id == member.id).next();
            if self.index_of(&member.id).is_none() {
                let index = self.enrol(&member.id, Some(member.number), now);
                self.rename(index, &here.as_ref().map_or(member, |(it, _)| it).profile);
                if let Some((here, visit)) = here {
                    (self.roster.members[index].presence, self.visits[index]) =
                        (here.presence, visit);
                }
            }
        }
        for (member, visit) in others {
            let index = self.enrol(
                &member.id,
                self.roster.claim_of(&member.id).map(|it| it.number),
                now,
            );
            self.rename(index, &member.profile);
            (self.roster.members[index].presence, self.visits[index]) = (member.presence, visit);
        }
    }

    fn recall_match(&mut self, memory: &Roster) {
        let finish = memory.finish.as_ref().and_then(sound_finish);
        let most_wins = memory.wins.into_iter().max().unwrap_or(0);
        let roster = &mut self.roster;
        roster.stage = match memory.stage {
            Stage::Playing | Stage::Between if most_wins < Scoreboard::ROUNDS_TO_WIN => {
                Stage::Between
            }
            Stage::Decided if most_wins <= Scoreboard::ROUNDS_TO_WIN && finish.is_some() => {
                Stage::Decided
            }
            _ => Stage::Lobby,
        };
        let is_match = roster.stage != Stage::Lobby;
        roster.wins = if is_match { memory.wins } else { [0; SEATS] };
        roster.finish = finish.filter(|_| is_match);
        (roster.rules, roster.is_locked) = (memory.rules.clone(), memory.is_locked);
        (roster.round, roster.age) = (memory.round.min(u32::MAX / 2), memory.age);
    }

    /// Counts a change to whatever a memory restores.
    pub(super) fn grow_older(&mut self) {
        let state = self.lasting_state();
        if state != self.counted {
            self.counted = state;
            self.roster.age.changes = self.roster.age.changes.saturating_add(1);
        }
    }

    /// Coming back, and being dealt the interrupted round again, do not make a room newer.
    fn lasting_state(&self) -> Roster {
        let Roster {
            rules,
            seats,
            wins,
            is_locked,
            stage,
            removed,
            ..
        } = &self.roster;
        Roster {
            rules: rules.clone(),
            seats: seats.clone(),
            wins: *wins,
            is_locked: *is_locked,
            stage: if *stage == Stage::Playing {
                Stage::Between
            } else {
                *stage
            },
            removed: removed.clone(),
            ..Roster::default()
        }
    }

    fn count_connected(&self) -> usize {
        self.roster
            .members
            .iter()
            .filter(|it| it.presence != Presence::Gone)
            .count()
    }
}

fn sound_finish(finish: &Finish) -> Option<Finish> {
    let sound = |standing: &Standing| Standing {
        number: standing.number,
        name: names::tidy_name(&standing.name),
        wins: standing.wins.min(Scoreboard::ROUNDS_TO_WIN),
    };
    let count = finish.standings.len();
    (count <= SEATS && finish.winner < Some(count)).then(|| Finish {
        standings: finish.standings.iter().map(sound).collect(),
        ..*finish
    })
}
