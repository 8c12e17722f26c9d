//! Hearing the room, and finding it again wherever it has gone.

use snake_online::{Presence, Stage, Status, ToClient};
use snake_protocol::CloseReason;

use super::Online;
use crate::line::{LineEvent, LineOrder};
use crate::shared::Shared;

/// How often a link to a room that is not there is tried. Its host may yet bring it back.
const KNOCK_MS: f64 = 3_000.0;
/// How often a room that has moved looks whether its own server is back.
const HOMING_MS: f64 = 10_000.0;
/// Turns and steps that come within this time are drawn together.
const GATHER_MS: f64 = 8.0;

#[derive(Default)]
pub struct Whereabouts {
    misses_somebody: bool,
    /// When to dial again, once the room has formed on another table.
    homing_at: Option<f64>,
    pub knock_at: Option<f64>,
}

#[derive(PartialEq, Eq)]
pub enum Urgency {
    Now,
    CanWait,
}

impl Online {
    pub(super) fn hear(&mut self, event: LineEvent, shared: &mut Shared) -> Urgency {
        let now = shared.now();
        match event {
            LineEvent::Opened => {
                self.wished = None;
                self.client.greet(now);
            }
            LineEvent::Beat | LineEvent::Pulse => {
                self.client.ping(now);
                self.follow_room(shared);
            }
            LineEvent::Message(text) => match serde_json::from_str::<ToClient>(&text) {
                Ok(message) if message.is_of_round() && self.round.is_some() => {
                    self.client.hear(message, now);
                    self.wake_at = Some(self.wake_at.unwrap_or(f64::MAX).min(now + GATHER_MS));
                    return Urgency::CanWait;
                }
                Ok(message) => {
                    self.client.hear(message, now);
                    self.note_roster(shared);
                }
                Err(_) => {}
            },
            LineEvent::Lost(reason) => {
                self.client.lose(reason);
                self.whereabouts.knock_at =
                    (reason == Some(CloseReason::NoRoom)).then_some(now + KNOCK_MS);
                if reason == Some(CloseReason::Removed) {
                    self.ticket.memory = None;
                    self.keep_ticket(shared);
                }
            }
        }
        Urgency::Now
    }

    pub(super) fn wake(&mut self, shared: &mut Shared) {
        self.client.advance(shared.now());
        if self.whereabouts.knock_at.take().is_some() {
            shared.to_room.push(LineOrder::Dial(self.code));
        }
    }

    fn note_roster(&mut self, shared: &mut Shared) {
        // Until a table has spoken, the client has only its own memory.
        let Some(roster) = self
            .client
            .roster()
            .filter(|_| self.client.has_heard_roster())
        else {
            return;
        };
        self.gossip.follow(roster, self.client.id());
        let is_granted = |it: &mut _| {
            super::rules::of(*it).key() == roster.rules || roster.host != *self.client.id()
        };
        self.wished.take_if(is_granted);

        let memory = Some(roster.memory());
        if self
            .ticket
            .memory
            .as_ref()
            .is_some_and(|it| it.table != roster.table)
        {
            self.whereabouts.homing_at = Some(shared.now() + HOMING_MS);
        }
        if memory != self.ticket.memory {
            self.ticket.memory = memory;
            self.keep_ticket(shared);
        }
        self.follow_room(shared);
    }

    /// Somebody who is gone may have been sent to another server, and so may a newcomer be. Between
    /// rounds the page dials again, to end up where they do.
    fn follow_room(&mut self, shared: &mut Shared) {
        let Some(roster) = self
            .client
            .roster()
            .filter(|_| self.client.status() == Status::Connected)
        else {
            return;
        };
        let (place, is_idle) = (&mut self.whereabouts, roster.stage != Stage::Playing);
        let misses_somebody = is_idle
            && roster
                .members
                .iter()
                .any(|it| it.presence == Presence::Gone);
        let is_homing = is_idle && place.homing_at.is_some_and(|at| at <= shared.now());
        if is_homing || (misses_somebody && !place.misses_somebody) {
            shared.to_room.push(LineOrder::Dial(self.code));
            place.homing_at = place.homing_at.map(|_| shared.now() + HOMING_MS);
        }
        place.misses_somebody = misses_somebody;
    }
}
