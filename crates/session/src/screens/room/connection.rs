//! Handles the room's messages, and dials again when the room may have moved to another server.

use snake_online::{ConnectionStatus, MatchStage, RosterMember, ToClient};
use snake_protocol::CloseReason;

use super::RoomScreen;
use crate::net::{ConnectionCommand, ConnectionEvent};
use crate::platform::from_json;
use crate::screens::SharedState;

/// How often a page tries a room that is not there, or that it was removed from. The host may yet
/// bring the room back, or let the player in again.
const RETRY_MS: f64 = 3_000.0;
/// How often a room that has moved looks whether its own server is back.
const RETURN_CHECK_MS: f64 = 10_000.0;
/// Turns and steps that come within this time are drawn together.
const BATCH_MS: f64 = 8.0;

#[derive(Default)]
pub struct RedialPlan {
    misses_somebody: bool,
    /// When to dial again, once the room has formed on another server.
    return_check_at: Option<f64>,
    pub retry_at: Option<f64>,
}

#[derive(PartialEq, Eq)]
pub enum RoomUpdateUrgency {
    Now,
    CanWait,
}

impl RoomScreen {
    pub(super) fn hear(
        &mut self,
        event: ConnectionEvent,
        shared: &mut SharedState,
    ) -> RoomUpdateUrgency {
        let now = shared.now();
        match event {
            ConnectionEvent::Opened => {
                self.requested_setup = None;
                self.client.say_hello(now);
            }
            ConnectionEvent::PingDue | ConnectionEvent::PulseDue => {
                self.client.ping(now);
                self.follow_room(shared);
            }
            ConnectionEvent::Message(text) => match from_json::<ToClient>(&text) {
                Some(message) if message.is_of_round() && self.round.is_some() => {
                    self.client.receive(message, now);
                    self.wake_at = Some(self.wake_at.unwrap_or(f64::MAX).min(now + BATCH_MS));
                    return RoomUpdateUrgency::CanWait;
                }
                Some(message) => {
                    self.client.receive(message, now);
                    self.note_roster(shared);
                }
                None => {}
            },
            ConnectionEvent::Lost(reason) => {
                self.client.disconnect(reason);
                let may_change = matches!(reason, Some(CloseReason::NoRoom | CloseReason::Removed));
                self.redial.retry_at = may_change.then_some(now + RETRY_MS);
                if reason == Some(CloseReason::Removed) && self.saved_room.memory.take().is_some() {
                    self.save_room(shared);
                }
            }
        }
        RoomUpdateUrgency::Now
    }

    pub(super) fn wake(&mut self, shared: &mut SharedState) {
        self.client.advance(shared.now());
        if self.redial.retry_at.take().is_some() {
            shared.to_room.push(ConnectionCommand::Dial(self.code));
        }
    }

    fn note_roster(&mut self, shared: &mut SharedState) {
        let Some(roster) = self.client.roster() else {
            return;
        };
        // A new room has been given its code, which may lead to another of several servers.
        if let Some(code) = roster.code.parse().ok().filter(|&code| code != self.code) {
            (self.code, self.saved_room.code) = (code, roster.code.clone());
            shared.to_room.push(ConnectionCommand::Dial(code));
        }
        self.event_log.follow(roster, self.client.id());
        let is_granted = |requested_setup: &mut _| {
            super::rules::of(*requested_setup).key() == roster.rules
                || roster.owner != *self.client.id()
        };
        self.requested_setup.take_if(is_granted);

        let memory = Some(roster.memory());
        if self
            .saved_room
            .memory
            .as_ref()
            .is_some_and(|kept| kept.instance != roster.instance)
        {
            self.redial.return_check_at = Some(shared.now() + RETURN_CHECK_MS);
        }
        if memory != self.saved_room.memory {
            self.saved_room.memory = memory;
            self.save_room(shared);
        }
        self.follow_room(shared);
    }

    /// Dials again between rounds, to end up where the others do: somebody who is gone may have
    /// been sent to another server, and so may a newcomer be.
    fn follow_room(&mut self, shared: &mut SharedState) {
        let Some(roster) = self
            .client
            .roster()
            .filter(|_| self.client.status() == ConnectionStatus::Connected)
        else {
            return;
        };
        let (plan, is_idle) = (&mut self.redial, roster.stage != MatchStage::Playing);
        let misses_somebody = is_idle && roster.members.iter().any(RosterMember::is_cut_off);
        let is_check_due = is_idle && plan.return_check_at.is_some_and(|at| at <= shared.now());
        if is_check_due || (misses_somebody && !plan.misses_somebody) {
            shared.to_room.push(ConnectionCommand::Dial(self.code));
            plan.return_check_at = plan.return_check_at.map(|_| shared.now() + RETURN_CHECK_MS);
        }
        plan.misses_somebody = misses_somebody;
    }
}
