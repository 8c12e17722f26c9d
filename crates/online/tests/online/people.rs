//! Members who leave, return, are removed and outlast restarts: their wins stay theirs.

use std::collections::BTreeMap;

use rand::RngExt;
use rand::seq::SliceRandom;
use snake_core::Direction;
use snake_online::{Finish, Id, OnlineSeat, Roster, Stage, Status, ToServer};
use snake_protocol::CloseReason;

use crate::matches::steer;
use crate::network::Network;
use crate::rules;

impl Network {
    fn id(&self, page: usize) -> Id {
        self.pages[page].client.id().clone()
    }

    fn is_in(&self, page: usize) -> bool {
        self.pages[page].client.status() == Status::Connected
    }

    fn run_until(&mut self, is_done: impl Fn(&Roster) -> bool) {
        let until = self.now + 200_000.0;
        while !is_done(self.roster()) {
            assert!(self.now < until, "{:?}", self.roster());
            self.run(100.0);
        }
        self.run(200.0);
    }

    /// The first page steers into the wall, which leaves a round of two to the second.
    fn lose_round(&mut self) {
        self.run_until(|it| it.stage == Stage::Playing);
        self.at(0, |client, now| client.press(Direction::Up, now));
        self.run_until(|it| it.stage != Stage::Playing);
    }
}

fn duel_at(wins: u8) -> Network {
    let mut network = Network::new(rules(20), 2, 40.0, 1);
    network.say(0, ToServer::Start);
    (0..wins).for_each(|_| network.lose_round());
    network
}

fn winner(finish: &Finish) -> Option<String> {
    Some(finish.standings[finish.winner?].name.clone())
}

#[test]
fn a_winner_who_leaves_is_still_the_winner_also_after_a_restart() {
    let mut network = duel_at(3);
    let finish = network.roster().finish.clone().unwrap();
    network.say(1, ToServer::Leave);
    network.restart_server();
    network.reload(0);
    network.run(500.0);
    let seen = network.pages[0].client.roster().unwrap();
    assert_eq!(
        (seen.stage, seen.finish.as_ref()),
        (Stage::Decided, Some(&finish))
    );
    assert_eq!(winner(&finish).unwrap(), "P1");
}

#[test]
fn a_leavers_wins_wait_for_them_and_no_bot_or_lock_takes_them() {
    let mut network = duel_at(2);
    network.say(0, ToServer::Lock(true));
    network.say(1, ToServer::Leave);
    network.run_until(|it| it.stage == Stage::Playing);
    assert_eq!(
        (&network.roster().seats[1], network.roster().wins),
        (&OnlineSeat::Bot, [0; 4])
    );
    network.reload(1);
    network.run(200.0);
    assert_eq!(
        (network.pages[1].client.snake(), network.roster().wins),
        (Some(1), [0, 2, 0, 0])
    );
}

#[test]
fn a_lobby_waits_an_hour_for_its_host_and_keeps_their_seat() {
    let mut network = Network::new(rules(20), 1, 40.0, 1);
    network.cut(0, None);
    network.run(3_500_000.0);
    (0..4).for_each(|_| _ = network.arrive(None, 40.0));
    network.dial(0);
    network.run(200.0);
    assert_eq!(
        (&network.roster().host, network.pages[0].client.snake()),
        (&network.id(0), Some(0))
    );

    (0..5).for_each(|page| network.cut(page, None));
    network.run(3_601_000.0);
    assert_eq!(network.roster().members, []);
}

#[test]
fn a_host_in_the_rooms_panel_stays_the_host_while_a_bot_steers() {
    let mut network = duel_at(0);
    network.at(0, |client, _| client.set_away(false, true));
    network.run_until(|it| it.finish.is_some());
    network.run(4000.0);
    assert_eq!(
        (&network.roster().host, network.roster().wins),
        (&network.id(0), [1, 0, 0, 0])
    );
}

#[test]
fn the_newest_memory_wins_whoever_returns_first() {
    for order in [[2, 0, 1], [0, 2, 1]] {
        let mut network = Network::new(rules(20), 3, 40.0, 1);
        network.cut(2, None);
        network.say(0, ToServer::Remove(network.id(2)));
        network.say(0, ToServer::Lock(true));
        network.say(0, ToServer::Start);
        network.lose_round();
        network.restart_server();
        for page in order {
            network.dial(page);
            network.run(1500.0);
        }
        let roster = network.roster();
        assert_eq!(
            (roster.wins, roster.is_locked, roster.members.len()),
            ([0, 1, 0, 0], true, 2)
        );
        assert_eq!(
            network.pages[2].client.status(),
            Status::Refused(CloseReason::Removed)
        );
    }
}

#[test]
fn after_a_restart_a_locked_room_lets_its_watchers_back_in_and_no_stranger() {
    let mut network = Network::new(rules(20), 6, 40.0, 1);
    network.say(0, ToServer::Lock(true));
    network.run(200.0);
    network.restart_server();
    for page in 0..6 {
        network.dial(page);
        network.run(200.0);
        assert!(network.is_in(page), "page {page}");
    }
    network.arrive(None, 40.0);
    network.run(200.0);
    assert_eq!(
        network.pages[6].client.status(),
        Status::Refused(CloseReason::Locked)
    );
}

#[test]
fn a_table_that_was_left_behind_gives_way_to_what_was_played_elsewhere() {
    let mut network = duel_at(1);
    (0..2).for_each(|page| network.cut(page, None));
    let left_behind = network.table.take();
    (0..2).for_each(|page| network.dial(page));
    network.run(200.0);
    network.lose_round();
    network.restart_server();
    network.table = left_behind;
    (0..2).for_each(|page| network.dial(page));
    network.run(200.0);
    assert_eq!(network.roster().wins, [0, 2, 0, 0]);
}

#[test]
fn a_stranger_with_a_made_up_memory_changes_nothing_in_a_living_room() {
    let mut network = duel_at(1);
    let mut forged = network.roster().memory();
    (forged.table, forged.age.rounds, forged.wins) = (Some(1), 99, [2, 0, 0, 0]);
    network.arrive(Some(forged), 40.0);
    assert_eq!(network.roster().wins, [0, 1, 0, 0]);
}

/// The first page never leaves for good, and gives the orders. Answers whether the server restarted.
fn make_trouble(network: &mut Network) -> bool {
    let page = network.rng.random_range(0..network.pages.len());
    match network.rng.random_range(0..150) {
        0 if page > 0 => network.at(page, |client, _| client.say(ToServer::Leave)),
        1 if page > 0 => network.cut(page, None),
        2 if page > 1 => {
            let id = network.id(page);
            network.at(0, |client, _| client.say(ToServer::Remove(id)));
        }
        3..7 => network.reload(page),
        7 => return true,
        _ => {}
    }
    false
}

fn restart(network: &mut Network) {
    // What nobody has heard of yet cannot be remembered.
    network.run(250.0);
    let mut order = Vec::from_iter(
        (0..network.pages.len())
            .filter(|&it| it == 0 || network.pages[it].is_dialled || network.rng.random()),
    );
    order.shuffle(&mut network.rng);
    network.restart_server();
    for page in order {
        network.reload(page);
        let pause = network.rng.random_range(0.0..900.0);
        network.run(pause);
    }
    network.run(300.0);
}

#[test]
fn in_1000_matches_every_page_names_the_same_winners_and_no_win_is_lost_or_moves() {
    let (mut restarts, mut won_by_the_absent, mut removals) = (0, 0, 0);
    for seed in 0..1000 {
        let mut network = Network::new(rules(10), 2 + seed as usize % 4, 40.0, seed);
        let mut wins = BTreeMap::<String, u8>::new();
        let mut finishes: Vec<Finish> = Vec::new();
        network.say(0, ToServer::Start);
        while finishes
            .last()
            .is_none_or(|_| network.roster().stage != Stage::Decided)
        {
            assert!(network.now < 3e6, "seed {seed} never ends");
            if make_trouble(&mut network) {
                network.run(250.0);
                if network.roster().finish.is_none()
                    || network.roster().finish.as_ref() == finishes.last()
                {
                    restart(&mut network);
                    restarts += 1;
                }
            }
            (0..network.pages.len()).for_each(|page| steer(&mut network, page));
            network.run(200.0);

            let Some(finish) = network.roster().finish.clone() else {
                continue;
            };
            match finishes.last().filter(|it| it.deal == finish.deal) {
                Some(first_seen) => assert_eq!(&finish, first_seen, "seed {seed}"),
                None => {
                    *wins.entry(winner(&finish).unwrap_or_default()).or_default() += 1;
                    network.run(200.0);
                    for page in (0..network.pages.len()).filter(|&it| network.is_in(it)) {
                        assert_eq!(
                            network.pages[page].client.roster().unwrap().finish.as_ref(),
                            Some(&finish),
                            "seed {seed}"
                        );
                    }
                    finishes.push(finish);
                }
            }
            for page in 0..network.pages.len() {
                let (id, roster) = (network.id(page), network.roster());
                let won = wins.get(&format!("P{page}")).copied().unwrap_or(0);
                assert!(
                    roster.removed.contains(&id) || roster.wins_of(&id) == won,
                    "seed {seed}: P{page} has won {won} in {roster:?}"
                );
            }
        }
        won_by_the_absent += network
            .roster()
            .claims
            .iter()
            .filter(|it| it.wins > 0)
            .count();
        removals += network.roster().removed.len();
    }
    assert!(
        restarts > 500 && won_by_the_absent > 30 && removals > 100,
        "too tame: {restarts}, {won_by_the_absent}, {removals}"
    );
}
