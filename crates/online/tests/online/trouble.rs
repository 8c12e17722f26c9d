//! Seeded matches in which members leave, return, are removed and cheat, the founder wanders off
//! and the server restarts.

use std::collections::BTreeMap;
use std::ops::Range;

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use snake_online::{MatchStage, Memory, RoundResult, ToServer};

use crate::matches::steer;
use crate::network::Network;
use crate::restarts::edited;
use crate::rules;

/// The page that founds the room. It never leaves on purpose, and never cheats.
const FOUNDER: usize = 0;

/// How often each kind of trouble came up.
#[derive(Debug, Default)]
struct Tally {
    restarts: u32,
    stale_memories: u32,
    edited_memories: u32,
    stand_in_orders: u32,
    won_by_the_absent: u32,
    removals: usize,
}

struct Match<'a> {
    seed: u64,
    network: Network,
    /// The lock as the founder last set it.
    is_locked: bool,
    finishes: Vec<RoundResult>,
    /// The rounds won so far, by name.
    wins: BTreeMap<String, u8>,
    old_memories: Vec<Memory>,
    tally: &'a mut Tally,
}

impl Match<'_> {
    fn play(&mut self) {
        self.network.say(FOUNDER, ToServer::Start);
        while self.finishes.is_empty() || self.network.roster().stage != MatchStage::Decided {
            assert!(self.network.now < 3e6, "seed {} never ends", self.seed);
            self.make_trouble();
            for page in 0..self.network.pages.len() {
                if self.network.is_in(page) {
                    steer(&mut self.network, page);
                }
            }
            self.network.run(200.0);
            self.check();
        }
        self.tally.removals += self.network.roster().removed.len();
    }

    fn make_trouble(&mut self) {
        let network = &mut self.network;
        let page = network.rng.random_range(0..network.pages.len());
        match network.rng.random_range(0..150) {
            0 if page != FOUNDER => network.at(page, |client, _| client.say(ToServer::Leave)),
            1 => network.cut(page, None),
            2 if page > 1 => network.say(FOUNDER, ToServer::Remove(network.id(page))),
            3..7 => network.reload(page),
            7 => self.restart(),
            8 => network.at(FOUNDER, |client, _| client.set_away(true, false)),
            9 => self.switch_lock(),
            10..14 => self.old_memories.extend(network.memory(page)),
            14..20 if page != FOUNDER => self.usurp(page),
            _ => {}
        }
    }

    fn switch_lock(&mut self) {
        if self.network.is_in(FOUNDER) {
            self.is_locked = !self.is_locked;
            self.network.say(FOUNDER, ToServer::Lock(self.is_locked));
        }
    }

    /// A guest gives orders that are the founder's alone.
    fn usurp(&mut self, page: usize) {
        let network = &mut self.network;
        self.tally.stand_in_orders += u32::from(network.roster().host == network.id(page));
        let removal = ToServer::Remove(network.id(FOUNDER));
        for order in [removal, ToServer::Lock(!self.is_locked)] {
            network.at(page, |client, _| client.say(order));
        }
    }

    fn restart(&mut self) {
        // What nobody has heard of cannot be remembered, so one who is up to date stays honest.
        self.network.run(250.0);
        self.check();
        let mut pages = Vec::from_iter(0..self.network.pages.len());
        pages.shuffle(&mut self.network.rng);
        let is_up_to_date =
            |&page: &usize| self.network.memory(page) == Some(self.network.roster().memory());
        let Some(witness) = pages.iter().copied().find(is_up_to_date) else {
            return;
        };
        pages.shuffle(&mut self.network.rng);
        self.network.restart_server();
        self.tally.restarts += 1;
        for page in pages {
            let (mut memory, rng) = (self.network.memory(page), &mut self.network.rng);
            match rng.random_range(0..4) {
                _ if page == FOUNDER || page == witness => {}
                0 => continue,
                1 if !self.old_memories.is_empty() => {
                    memory = self.old_memories.choose(rng).cloned();
                    self.tally.stale_memories += 1;
                }
                2 if memory.is_some() => {
                    memory = memory.map(|memory| edited(memory, rng.random_range(0..1000)));
                    self.tally.edited_memories += 1;
                }
                _ => {}
            }
            let (pause, is_hasty) = (rng.random_range(100.0..700.0), rng.random());
            self.network.reload_with(page, memory);
            self.network.run(pause);
            if page == FOUNDER && is_hasty {
                self.switch_lock();
            }
        }
        self.network.run(300.0);
    }

    fn check(&mut self) {
        let (seed, roster) = (self.seed, self.network.roster());
        assert_eq!(
            (&roster.owner, roster.is_locked),
            (&self.network.id(FOUNDER), self.is_locked),
            "seed {seed}"
        );
        let Some(finish) = roster.finish.clone() else {
            return;
        };
        match self.finishes.last().filter(|last| last.deal == finish.deal) {
            Some(first_seen) => assert_eq!(&finish, first_seen, "seed {seed}"),
            None => self.note_round(finish),
        }
        for page in 0..self.network.pages.len() {
            let (id, roster) = (self.network.id(page), self.network.roster());
            let won = self.wins.get(&format!("P{page}")).copied().unwrap_or(0);
            assert!(
                roster.wins_of(&id) == won,
                "seed {seed}: P{page} has won {won} in {roster:?}"
            );
        }
    }

    /// Counts a round's winner, and checks that every page sees what the server does.
    fn note_round(&mut self, finish: RoundResult) {
        let network = &mut self.network;
        if let Some(winner) = finish.winner {
            *(self.wins.entry(finish.standings[winner].name.clone())).or_default() += 1;
            let player = network.roster().player_of(winner);
            self.tally.won_by_the_absent += u32::from(player.is_some_and(|member| member.has_left));
        }
        // A stand-in may take over at any moment, and the pages need a moment to hear of it.
        let mut host = None;
        while host.as_ref() != Some(&network.roster().host) {
            host = Some(network.roster().host.clone());
            network.run(200.0);
        }
        for page in (0..network.pages.len()).filter(|&page| network.is_in(page)) {
            let seen = network.pages[page].client.roster().unwrap();
            assert_eq!(
                (seen.finish.as_ref(), Some(&seen.host), seen.is_locked),
                (Some(&finish), host.as_ref(), self.is_locked),
                "seed {}",
                self.seed
            );
        }
        self.finishes.push(finish);
    }
}

#[test]
fn all_agree_on_winner_host_and_lock_and_no_win_is_lost_or_moves() {
    play_matches(0..250);
}

#[test]
#[ignore = "slow"]
fn all_agree_in_750_more_matches() {
    play_matches(250..1000);
}

fn play_matches(seeds: Range<u64>) {
    let mut tally = Tally::default();
    for seed in seeds.clone() {
        Match {
            seed,
            network: Network::new(rules(10), 2 + seed as usize % 4, 40.0, seed),
            is_locked: false,
            finishes: Vec::new(),
            wins: BTreeMap::new(),
            old_memories: Vec::new(),
            tally: &mut tally,
        }
        .play();
    }
    let per_thousand = |times: u32| u64::from(times) * 1000 / (seeds.end - seeds.start);
    assert!(
        per_thousand(tally.restarts) > 500
            && per_thousand(tally.stale_memories) > 200
            && per_thousand(tally.edited_memories) > 200
            && per_thousand(tally.stand_in_orders) > 200
            && per_thousand(tally.won_by_the_absent) > 30
            && per_thousand(tally.removals as u32) > 100,
        "too tame: {tally:?}"
    );
}
