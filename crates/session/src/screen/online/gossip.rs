//! Who has come and gone, from one roster to the next.

use snake_online::{Id, Member, Presence, Roster};

use super::gathering::name_of;
use crate::people::Name;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Rumour {
    Joined,
    Left,
    Removed,
    CutOff,
    Back,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Gossip {
    /// The last few, the oldest first, each with a number of its own.
    pub latest: Vec<(u32, Name, Rumour)>,
    members: Vec<Member>,
    table: Option<u32>,
}

impl Gossip {
    const MOST: usize = 3;

    pub(super) fn follow(&mut self, roster: &Roster, you: &Id) {
        let before = std::mem::replace(&mut self.members, roster.members.clone());
        // Nobody has moved when the page first hears of them, or the room has formed again.
        if std::mem::replace(&mut self.table, roster.table) != roster.table || before.is_empty() {
            return;
        }
        let is_gone = |it: &Member| it.presence == Presence::Gone;
        let newcomers = roster
            .members
            .iter()
            .filter(|it| before.iter().all(|known| known.id != it.id));
        let changes = before
            .iter()
            .filter_map(|was| match roster.member(&was.id) {
                None if roster.removed.contains(&was.id) => Some((was, Rumour::Removed)),
                None => Some((was, Rumour::Left)),
                Some(now) if is_gone(now) == is_gone(was) => None,
                Some(now) => Some((
                    now,
                    if is_gone(now) {
                        Rumour::CutOff
                    } else {
                        Rumour::Back
                    },
                )),
            });
        for (member, rumour) in changes.chain(newcomers.map(|it| (it, Rumour::Joined))) {
            let serial = self.latest.last().map_or(0, |it| it.0 + 1);
            if member.id != *you {
                self.latest.push((serial, name_of(member), rumour));
            }
        }
        self.latest
            .drain(..self.latest.len().saturating_sub(Self::MOST));
    }
}
