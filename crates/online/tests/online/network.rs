//! A table and its pages on a make-believe network, with a clock that jumps from event to event.

use std::collections::VecDeque;

use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};
use snake_core::Rules;
use snake_online::{Client, Post, Profile, Roster, Table, ToClient, ToServer};
use snake_protocol::{CloseReason, Secret};

const PING_MS: f64 = 1000.0;

/// One way of a socket, which like TCP keeps its order.
struct Pipe<M>(VecDeque<(f64, M)>);

impl<M> Pipe<M> {
    fn push(&mut self, arrives_at: f64, message: M) {
        let behind = self.0.back().map_or(arrives_at, |&(at, _)| at);
        self.0.push_back((arrives_at.max(behind), message));
    }

    fn next_at(&self) -> Option<f64> {
        self.0.front().map(|&(at, _)| at)
    }

    fn pop(&mut self, now: f64) -> Option<M> {
        self.0
            .pop_front_if(|(at, _)| *at <= now)
            .map(|(_, message)| message)
    }
}

pub struct Page {
    pub client: Client,
    secret: Secret,
    profile: Profile,
    /// What its clock shows beyond the table's.
    skew: f64,
    /// One way, before jitter.
    pub delay: f64,
    /// Nothing passes until then.
    pub stalled_until: f64,
    pub is_dialled: bool,
    is_greeted: bool,
    up: Pipe<ToServer>,
    down: Pipe<ToClient>,
    ping_at: f64,
    /// The steps for which it sent turns that have had no answer.
    stamps: VecDeque<u32>,
    pub turns: u32,
    pub late_turns: u32,
    pub heard: Vec<ToClient>,
}

pub struct Network {
    pub now: f64,
    pub table: Option<Table>,
    pub pages: Vec<Page>,
    pub rng: Xoshiro128PlusPlus,
    /// Each message takes up to this much longer.
    pub jitter: f64,
    table_wakes_at: f64,
}

impl Network {
    /// A room with `pages` in its lobby. The first is the host.
    pub fn new(rules: Rules, pages: usize, round_trip: f64, seed: u64) -> Self {
        let rng = Xoshiro128PlusPlus::seed_from_u64(seed);
        let mut network = Self {
            now: 0.0,
            table: None,
            pages: Vec::new(),
            rng,
            jitter: 0.0,
            table_wakes_at: 0.0,
        };
        for page in 0..pages {
            network.arrive((page == 0).then(|| Roster::new(rules)), round_trip);
        }
        network
    }

    pub fn arrive(&mut self, memory: Option<Roster>, round_trip: f64) -> usize {
        let secret = Secret::from(self.rng.random::<[u8; 16]>());
        let profile = Profile {
            name: format!("P{}", self.pages.len()),
            skin: String::new(),
        };
        self.pages.push(Page {
            client: Client::new(secret, profile.clone(), memory),
            profile,
            secret,
            skew: self.rng.random_range(0.0..1e6),
            delay: round_trip / 2.0,
            stalled_until: 0.0,
            is_dialled: false,
            is_greeted: false,
            up: Pipe(VecDeque::new()),
            down: Pipe(VecDeque::new()),
            ping_at: self.now,
            stamps: VecDeque::new(),
            turns: 0,
            late_turns: 0,
            heard: Vec::new(),
        });
        self.dial(self.pages.len() - 1);
        self.run(round_trip + 200.0);
        self.pages.len() - 1
    }

    pub fn roster(&self) -> &Roster {
        self.table.as_ref().unwrap().roster()
    }

    /// Acts on a page, with the time that its own clock shows.
    pub fn at(&mut self, page: usize, act: impl FnOnce(&mut Client, f64)) {
        let (now, page) = (self.now, &mut self.pages[page]);
        act(&mut page.client, now + page.skew);
        for message in page
            .client
            .take_outgoing()
            .into_iter()
            .filter(|_| page.is_dialled)
        {
            if let ToServer::Turn { step, .. } = message {
                page.stamps.push_back(step);
            }
            let delay = page.delay + self.rng.random_range(0.0..=self.jitter);
            page.up.push(now.max(page.stalled_until) + delay, message);
        }
    }

    pub fn say(&mut self, page: usize, message: ToServer) {
        self.at(page, |client, _| client.say(message));
        self.run(400.0);
    }

    pub fn dial(&mut self, page: usize) {
        self.pages[page].is_dialled = true;
        self.at(page, Client::greet);
    }

    pub fn cut(&mut self, index: usize, reason: Option<CloseReason>) {
        let page = &mut self.pages[index];
        (page.up.0, page.down.0, page.stamps) = Default::default();
        (page.is_dialled, page.is_greeted) = (false, false);
        page.client.lose(reason);
        if let Some(table) = &mut self.table {
            table.lose(page.client.id(), self.now);
        }
    }

    /// The page loses all but what it keeps in storage.
    pub fn reload(&mut self, index: usize) {
        self.cut(index, None);
        let page = &mut self.pages[index];
        page.client = Client::new(
            page.secret,
            page.profile.clone(),
            page.client.roster().map(Roster::memory),
        );
        self.dial(index);
    }

    pub fn restart_server(&mut self) {
        self.table = None;
        (0..self.pages.len()).for_each(|page| self.cut(page, Some(CloseReason::ShuttingDown)));
    }

    pub fn run(&mut self, ms: f64) {
        let until = self.now + ms;
        loop {
            self.deliver_posts();
            let times = |it: &Page| [it.up.next_at(), it.down.next_at(), Some(it.ping_at)];
            let times = self.pages.iter().flat_map(times).flatten();
            self.now = times
                .fold(self.table_wakes_at, f64::min)
                .max(self.now)
                .min(until);
            if self.now >= until {
                return;
            }
            if self.now >= self.table_wakes_at {
                self.table_wakes_at = f64::INFINITY;
                self.table.iter_mut().for_each(|table| table.wake(self.now));
            }
            (0..self.pages.len()).for_each(|page| self.serve(page));
        }
    }

    fn serve(&mut self, index: usize) {
        let now = self.now;
        if self.pages[index].ping_at <= now {
            self.pages[index].ping_at = now + PING_MS;
            self.at(index, Client::ping);
        }
        while let Some(message) = self.pages[index].up.pop(now) {
            self.deliver_posts();
            match (message, &mut self.table) {
                (ToServer::Hello(hello), _) => self.greet(index, &hello),
                (message, Some(table)) => table.hear(self.pages[index].client.id(), message, now),
                _ => {}
            }
        }
        while let Some(message) = self.pages[index].down.pop(now) {
            self.pages[index].tally(&message);
            self.at(index, |client, now| client.hear(message, now));
        }
    }

    fn greet(&mut self, index: usize, hello: &snake_online::Hello) {
        if self.table.is_none() {
            self.table = hello
                .memory
                .as_ref()
                .and_then(|it| Table::open(it, self.rng.random(), self.now));
        }
        match self
            .table
            .as_mut()
            .map_or(Err(CloseReason::NoRoom), |it| it.greet(hello, self.now))
        {
            Ok(_) => {
                self.pages[index].is_greeted = true;
                self.post(index, ToClient::Welcome(Vec::new()));
            }
            Err(reason) => self.cut(index, Some(reason)),
        }
    }

    fn deliver_posts(&mut self) {
        let posts = self.table.as_mut().map(Table::take_posts);
        for post in posts.into_iter().flatten() {
            for index in 0..self.pages.len() {
                let page = &self.pages[index];
                match &post {
                    _ if !page.is_greeted => {}
                    Post::ToAll(message) => self.post(index, message.clone()),
                    Post::To(id, message) if id == page.client.id() => {
                        self.post(index, message.clone())
                    }
                    Post::Close(id, reason) if id == page.client.id() => {
                        self.cut(index, Some(*reason))
                    }
                    _ => {}
                }
            }
        }
        let wanted = self
            .table
            .as_ref()
            .map_or(f64::INFINITY, |it| it.next_wake(self.now));
        self.table_wakes_at = self.table_wakes_at.min(wanted);
    }

    fn post(&mut self, index: usize, message: ToClient) {
        let page = &mut self.pages[index];
        let delay = page.delay + self.rng.random_range(0.0..=self.jitter);
        page.down
            .push(self.now.max(page.stalled_until) + delay, message);
    }
}

impl Page {
    fn tally(&mut self, message: &ToClient) {
        let taken_at = match *message {
            ToClient::Turn(turn) if !turn.by_bot && Some(turn.snake) == self.client.snake() => {
                Some(turn.step)
            }
            ToClient::Dropped { .. } => {
                self.heard.push(message.clone());
                None
            }
            _ => return,
        };
        let stamp = self.stamps.pop_front();
        self.turns += u32::from(taken_at.is_some());
        self.late_turns += u32::from(taken_at.is_some() && taken_at != stamp);
    }
}
