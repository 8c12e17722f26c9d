//! One room on the server: it trusts nothing that it hears, and what it says is what happened.

mod members;
mod memory;
mod names;
mod play;

use snake_protocol::CloseReason;

use crate::message::{Hello, ToClient, ToServer};
use crate::roster::{Id, OnlineSeat, Presence, Roster, Stage};
use members::Visit;
use memory::Recollection;
use play::Playing;

/// However often it changes, the roster is sent no more often than this.
const ROSTER_INTERVAL_MS: f64 = 100.0;
/// How often a table with nothing to do looks at who has been away too long.
const IDLE_WAKE_MS: f64 = 500.0;

/// Something for the server to do.
#[derive(Debug, PartialEq)]
pub enum Post {
    To(Id, ToClient),
    ToAll(ToClient),
    Close(Id, CloseReason),
}

pub struct Table {
    roster: Roster,
    /// One for each of the roster's members.
    visits: Vec<Visit>,
    /// The round in hand, or the one that has just ended.
    playing: Option<Playing>,
    next_round_at: f64,
    /// `None` in a room that has been on this table from its start.
    recalled: Option<Recollection>,
    /// The state that the roster's age has counted up to.
    counted: Roster,
    seed: u64,
    /// The roster as it was last sent, and when.
    announced: (Roster, f64),
    posts: Vec<Post>,
}

impl Table {
    /// A new room, or one that forms again from a member's memory.
    pub fn open(memory: &Roster, seed: u64, now: f64) -> Option<Self> {
        Roster::allowed_rules(&memory.rules)?;
        let mut table = Self {
            roster: Roster {
                table: Some((seed >> 32) as u32 ^ seed as u32),
                ..Roster::default()
            },
            visits: Vec::new(),
            playing: None,
            next_round_at: now,
            recalled: None,
            counted: Roster::default(),
            seed,
            announced: (Roster::default(), f64::NEG_INFINITY),
            posts: Vec::new(),
        };
        table.recall(memory, now);
        Some(table)
    }

    /// Lets somebody in, or back in. The server sends them its welcome before the next posts.
    pub fn greet(&mut self, hello: &Hello, now: f64) -> Result<Id, CloseReason> {
        let id = Id::from(&hello.secret);
        if let Some(memory) = &hello.memory {
            self.consider(&id, memory, now);
        }
        let was_here = hello.memory.is_some() && self.is_reforming(now);
        self.admit(&id, &hello.profile, was_here, now)?;
        self.send(&id, ToClient::Pong(hello.sent, now.round()));
        self.keep_house(now);
        let state = self.deal().map_or_else(
            || ToClient::Roster(self.roster.clone().into()),
            ToClient::Deal,
        );
        self.send(&id, state);
        Ok(id)
    }

    pub fn hear(&mut self, id: &Id, message: ToServer, now: f64) {
        let Some(index) = self.index_of(id) else {
            return;
        };
        self.visits[index].heard_at = now;
        let (is_host, stage) = (self.roster.host == *id, self.roster.stage);
        match message {
            ToServer::Ping(sent) => self.send(id, ToClient::Pong(sent, now.round())),
            ToServer::Turn { round, step, way } => self.take_turn(id, round, step, way),
            ToServer::Profile(profile) => self.rename(index, &profile),
            ToServer::Away(true) => self.set_presence(index, Presence::Away, now),
            ToServer::Away(false) => self.set_presence(index, Presence::Here, now),
            ToServer::Aside => {
                self.set_presence(index, Presence::Away, now);
                self.visits[index].is_aside = true;
            }
            ToServer::Ready(is_ready) => self.roster.members[index].is_ready = is_ready,
            ToServer::Leave => self.dismiss(index),
            ToServer::Hello(_) => self
                .posts
                .push(Post::Close(id.clone(), CloseReason::Malformed)),
            // It may have been sent by somebody who was the host a moment ago.
            _ if !is_host => {}
            ToServer::Lock(is_locked) => self.roster.is_locked = is_locked,
            ToServer::Remove(other) => self.remove(other),
            ToServer::Rules(key) if stage == Stage::Lobby => match Roster::allowed_rules(&key) {
                Some(_) => self.roster.rules = key,
                None => self
                    .posts
                    .push(Post::Close(id.clone(), CloseReason::BadRules)),
            },
            ToServer::Bot(is_added) if stage == Stage::Lobby => self.change_bots(is_added),
            ToServer::Start if matches!(stage, Stage::Lobby | Stage::Decided) => {
                self.start_match(now)
            }
            ToServer::Lobby if stage == Stage::Decided => self.return_to_lobby(),
            _ => {}
        }
        self.keep_house(now);
    }

    pub fn lose(&mut self, id: &Id, now: f64) {
        if let Some(index) = self.index_of(id) {
            self.set_presence(index, Presence::Gone, now);
        }
        self.keep_house(now);
    }

    /// Does whatever is due.
    pub fn wake(&mut self, now: f64) {
        self.play(now);
        self.keep_house(now);
    }

    pub fn next_wake(&self, now: f64) -> f64 {
        let (announced, at) = &self.announced;
        let news = (*announced != self.roster).then_some(at + ROSTER_INTERVAL_MS);
        news.into_iter()
            .chain(self.next_step())
            .fold(now + IDLE_WAKE_MS, f64::min)
    }

    pub fn take_posts(&mut self) -> Vec<Post> {
        std::mem::take(&mut self.posts)
    }

    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// One comes to the first empty seat, or the last one goes.
    fn change_bots(&mut self, is_added: bool) {
        let mut seats = self.roster.seats.iter_mut();
        match is_added {
            true => seats
                .find(|it| **it == OnlineSeat::Empty)
                .map(|it| *it = OnlineSeat::Bot),
            false => seats
                .rfind(|it| **it == OnlineSeat::Bot)
                .map(|it| *it = OnlineSeat::Empty),
        };
    }

    fn keep_house(&mut self, now: f64) {
        self.forget_the_long_gone(now);
        self.choose_host(now);
        if self.roster.stage == Stage::Lobby {
            self.seat_watchers(now);
        }
        self.grow_older();
        if self.announced.0 != self.roster && now >= self.announced.1 + ROSTER_INTERVAL_MS {
            self.announce(now);
        }
    }

    fn announce(&mut self, now: f64) {
        self.grow_older();
        self.announced = (self.roster.clone(), now);
        self.posts
            .push(Post::ToAll(ToClient::Roster(self.roster.clone().into())));
    }

    fn send(&mut self, id: &Id, message: ToClient) {
        self.posts.push(Post::To(id.clone(), message));
    }
}
