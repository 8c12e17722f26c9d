//! A page's end of a room.

mod clock;
mod prediction;

pub use prediction::Outlook;

use snake_core::{Direction, Event, Game};
use snake_protocol::{CloseReason, Secret};

use crate::message::{Hello, ToClient, ToServer, VERSION};
use crate::roster::{Id, Profile, Roster, Stage};
use clock::Clock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Dialling,
    Connected,
    /// The connection is lost, and is being made again.
    CutOff,
    /// Nothing has ever answered.
    NoServer,
    Refused(CloseReason),
}

pub struct Client {
    secret: Secret,
    id: Id,
    profile: Profile,
    status: Status,
    /// Before the first welcome, the room that it would open.
    roster: Option<Roster>,
    has_heard_roster: bool,
    addresses: Vec<String>,
    outlook: Option<Outlook>,
    clock: Clock,
    /// What it last said about being there, unless it is.
    absence: Option<ToServer>,
    outgoing: Vec<ToServer>,
}

impl Client {
    /// With a `memory` it opens the room if there is none, and without one it can only join.
    pub fn new(secret: Secret, profile: Profile, memory: Option<Roster>) -> Self {
        Self {
            id: Id::from(&secret),
            secret,
            profile,
            status: Status::Dialling,
            roster: memory,
            has_heard_roster: false,
            addresses: Vec::new(),
            outlook: None,
            clock: Clock::default(),
            absence: None,
            outgoing: Vec::new(),
        }
    }

    /// A socket has opened.
    pub fn greet(&mut self, now: f64) {
        self.outgoing = vec![ToServer::Hello(Box::new(Hello {
            version: VERSION,
            secret: self.secret,
            sent: now.floor(),
            profile: self.profile.clone(),
            memory: self.roster.as_ref().map(Roster::memory),
        }))];
        self.outgoing.extend(self.absence.clone());
    }

    /// Call it every second.
    pub fn ping(&mut self, now: f64) {
        self.say(ToServer::Ping(now.floor()));
    }

    /// A turn or a step shows only after [`Self::advance`], so that many need only one guess.
    pub fn hear(&mut self, message: ToClient, now: f64) {
        let (own_snake, is_of_round) = (self.snake(), message.is_of_round());
        self.has_heard_roster |= matches!(message, ToClient::Roster(_) | ToClient::Deal(_));
        match (message, &mut self.outlook, &self.roster) {
            (ToClient::Welcome(addresses), ..) => {
                // After a restart the table has another clock.
                (self.status, self.addresses) = (Status::Connected, addresses);
                self.clock.forget();
            }
            (ToClient::Pong(sent, arrived), ..) => self.clock.note(sent, arrived, now),
            (ToClient::Roster(roster), ..) => {
                // A round that is neither being played nor the last to end is lost, or was missed.
                let is_current = |game: &Game| match (&roster.finish, roster.stage) {
                    (_, Stage::Playing) => true,
                    (Some(finish), _) => {
                        game.outcome().is_some() && finish.deal == game.seed() as u32
                    }
                    (None, _) => false,
                };
                self.outlook.take_if(|it| !is_current(it.certain()));
                self.roster = Some(*roster);
            }
            (ToClient::Deal(deal), ..) => {
                (self.outlook, self.roster) = (Outlook::of(&deal), Some(deal.roster))
            }
            (ToClient::Turn(turn), Some(outlook), _) => outlook.confirm_turn(turn, own_snake),
            (ToClient::Dropped { round, .. }, Some(outlook), Some(roster))
                if round == roster.round =>
            {
                outlook.drop_turn()
            }
            (ToClient::Step(_), Some(outlook), Some(roster)) => outlook.confirm_step(roster),
            _ => {}
        }
        if !is_of_round {
            self.advance(now);
        }
    }

    /// The socket has closed. Without a reason, the network failed.
    pub fn lose(&mut self, reason: Option<CloseReason>) {
        let has_been_in = matches!(self.status, Status::Connected | Status::CutOff);
        self.status = match reason {
            Some(reason) if !reason.should_retry() || !has_been_in => Status::Refused(reason),
            _ if has_been_in => Status::CutOff,
            _ => Status::NoServer,
        };
    }

    /// What cannot go now is dropped, so that nothing is ever played late.
    pub fn say(&mut self, message: ToServer) {
        if self.status == Status::Connected {
            self.outgoing.push(message);
        }
    }

    pub fn set_profile(&mut self, profile: Profile) {
        if self.profile != profile {
            self.say(ToServer::Profile(profile.clone()));
            self.profile = profile;
        }
    }

    /// While the tab `is_hidden`, or the player `is_aside` in the room's panel, a bot steers.
    pub fn set_away(&mut self, is_hidden: bool, is_aside: bool) {
        let absence =
            (is_hidden.then_some(ToServer::Away(true))).or(is_aside.then_some(ToServer::Aside));
        if absence != self.absence {
            self.say(absence.clone().unwrap_or(ToServer::Away(false)));
            self.absence = absence;
        }
    }

    /// Turns this page's snake in the guess at once, and tells the table in which step.
    pub fn press(&mut self, way: Direction, now: f64) {
        self.advance(now);
        let snake = self.snake().filter(|_| self.status == Status::Connected);
        if let (Some(snake), Some(outlook), Some(roster)) = (snake, &mut self.outlook, &self.roster)
            && let Some(turn) = outlook.press(snake, way)
        {
            self.say(ToServer::Turn {
                round: roster.round,
                step: turn.step,
                way: turn.way,
            });
        }
    }

    /// Brings the guess up to `now`.
    pub fn advance(&mut self, now: f64) {
        let own_snake = self.snake();
        if let (Some(outlook), Some(roster)) = (&mut self.outlook, &self.roster) {
            outlook.guess_until(now + self.clock.lead(), roster, own_snake);
        }
    }

    /// When the guess takes its next step, on the page's clock.
    pub fn next_step(&self) -> Option<f64> {
        Some(self.on_own_clock(self.outlook.as_ref()?.next_step()?))
    }

    pub fn on_own_clock(&self, table_time: f64) -> f64 {
        table_time - self.clock.lead()
    }

    pub fn take_outgoing(&mut self) -> Vec<ToServer> {
        std::mem::take(&mut self.outgoing)
    }

    pub fn take_events(&mut self) -> Vec<Event> {
        self.outlook
            .as_mut()
            .map(Outlook::take_events)
            .unwrap_or_default()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    pub fn id(&self) -> &Id {
        &self.id
    }

    pub fn roster(&self) -> Option<&Roster> {
        self.roster.as_ref()
    }

    pub fn has_heard_roster(&self) -> bool {
        self.has_heard_roster
    }

    /// This page's snake, unless it watches.
    pub fn snake(&self) -> Option<usize> {
        self.roster.as_ref()?.snake_of(&self.id)
    }

    pub fn outlook(&self) -> Option<&Outlook> {
        self.outlook.as_ref()
    }

    pub fn addresses(&self) -> &[String] {
        &self.addresses
    }

    pub fn round_trip_ms(&self) -> u32 {
        self.clock.round_trip_ms
    }
}
