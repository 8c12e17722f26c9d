//! What a table allows, and what it does when pages come and go.

use snake_core::{Direction, Event};
use snake_online::{
    DropReason, OnlineSeat, Presence, Profile, Roster, Stage, Status, ToClient, ToServer,
};
use snake_protocol::CloseReason;

use crate::network::Network;
use crate::rules;

/// Two pages, whose first round is counting down.
fn duel() -> Network {
    let mut network = Network::new(rules(20), 2, 150.0, 1);
    network.say(0, ToServer::Start);
    network
}

fn is_alive(network: &Network, snake: usize) -> bool {
    network.pages[0]
        .client
        .outlook()
        .unwrap()
        .certain()
        .snakes()[snake]
        .is_alive()
}

#[test]
fn a_turn_shows_at_once_and_a_death_only_when_it_is_certain() {
    let mut network = duel();
    network.at(0, |client, now| {
        client.press(Direction::Up, now);
        assert_eq!(
            client.outlook().unwrap().guess().game().snakes()[0].facing(),
            Direction::Up
        );
    });
    let mut was_only_guessed = false;
    while is_alive(&network, 0) {
        network.at(0, |client, now| {
            client.advance(now);
            was_only_guessed |= client.outlook().unwrap().doomed()[0].is_some();
            assert!(
                !client
                    .take_events()
                    .iter()
                    .any(|it| matches!(it, Event::Died { .. }))
            );
        });
        network.run(10.0);
    }
    assert!(was_only_guessed);
    assert!(
        network.pages[0]
            .client
            .take_events()
            .iter()
            .any(|it| matches!(it, Event::Died { player: 0, .. }))
    );
}

#[test]
fn a_bot_steers_for_whoever_is_hidden_cut_off_or_silent() {
    let absences: [fn(&mut Network); 3] = [
        |network| network.at(1, |client, _| client.set_away(true, false)),
        |network| network.cut(1, None),
        |network| network.pages[1].stalled_until = 1e9,
    ];
    for leave in absences {
        let mut network = duel();
        leave(&mut network);
        network.run(5000.0);
        // Left to themselves, both would hit a wall in the same step.
        assert_eq!([0, 1].map(|snake| is_alive(&network, snake)), [false, true]);
    }
}

#[test]
fn turns_that_no_honest_page_sends_are_dropped_by_name() {
    let mut network = duel();
    let watcher = network.arrive(None, 150.0);
    network.run(2800.0);
    let turn = |round, step| ToServer::Turn {
        round,
        step,
        way: 1,
    };
    let mut answers = |page: usize, turns: Vec<ToServer>| {
        network.at(page, |client, _| {
            turns.into_iter().for_each(|it| client.say(it))
        });
        network.run(160.0);
        let reason = |it| {
            if let ToClient::Dropped { reason, .. } = it {
                Some(reason)
            } else {
                None
            }
        };
        network.pages[page]
            .heard
            .drain(..)
            .filter_map(reason)
            .collect::<Vec<_>>()
    };
    assert_eq!(answers(watcher, vec![turn(1, 10)]), [DropReason::NotYours]);
    let wrong = vec![turn(2, 11), turn(1, 0), turn(1, u32::MAX)];
    assert_eq!(
        answers(0, wrong),
        [
            DropReason::NotYours,
            DropReason::TooLate,
            DropReason::TooEarly
        ]
    );
    let nowhere = ToServer::Turn {
        round: 1,
        step: 13,
        way: 4,
    };
    assert_eq!(answers(0, vec![nowhere]), [DropReason::NoSuchWay]);
    assert_eq!(answers(1, vec![turn(1, 14); 10]), [DropReason::TooMany; 2]);
}

#[test]
fn latecomers_watch_and_take_a_free_seat_in_the_next_round() {
    let mut network = duel();
    for _ in 0..18 {
        network.arrive(None, 0.0);
    }
    let seated = |network: &Network| {
        network
            .pages
            .iter()
            .filter(|it| it.client.snake().is_some())
            .count()
    };
    assert_eq!(
        (
            seated(&network),
            network.pages[19].client.outlook().is_some()
        ),
        (2, true)
    );
    let extra = network.arrive(None, 0.0);
    assert_eq!(
        network.pages[extra].client.status(),
        Status::Refused(CloseReason::Crowded)
    );
    network.run(7000.0);
    assert_eq!((seated(&network), network.roster().round), (4, 2));
}

#[test]
fn only_the_host_gives_orders_and_another_takes_over_while_they_are_away() {
    let mut network = Network::new(rules(20), 3, 40.0, 1);
    let ids: Vec<_> = network
        .pages
        .iter()
        .map(|it| it.client.id().clone())
        .collect();
    let before = network.roster().clone();
    for order in [
        ToServer::Start,
        ToServer::Lock(true),
        ToServer::Bot(true),
        ToServer::Remove(ids[0].clone()),
    ] {
        network.say(1, order);
    }
    assert_eq!(*network.roster(), before);

    network.say(0, ToServer::Remove(ids[2].clone()));
    network.dial(2);
    network.say(0, ToServer::Lock(true));
    network.run(10_000.0);
    let late = network.arrive(None, 40.0);
    let refusals = [2, late].map(|page| network.pages[page].client.status());
    assert_eq!(
        refusals,
        [CloseReason::Removed, CloseReason::Locked].map(Status::Refused)
    );

    network.cut(0, None);
    network.run(6000.0);
    assert_eq!(network.roster().host, ids[1]);
    network.dial(0);
    network.run(200.0);
    assert_eq!(network.roster().host, ids[0]);
    network.say(0, ToServer::Leave);
    assert_eq!(
        (&network.roster().host, network.roster().members.len()),
        (&ids[1], 1)
    );
}

#[test]
fn after_a_restart_the_room_forms_again_with_its_standings_and_plays_the_round_anew() {
    let mut network = duel();
    network.at(0, |client, now| client.press(Direction::Up, now));
    network.run(8000.0);
    let before = network.roster().clone();
    assert_eq!((before.stage, before.wins), (Stage::Playing, [0, 1, 0, 0]));
    network.restart_server();
    for page in [1, 0] {
        network.dial(page);
        network.run(2700.0);
    }
    let table = network.roster().table;
    assert_eq!(
        *network.roster(),
        Roster {
            round: 3,
            table,
            ..before
        }
    );
    assert_eq!(
        network.pages[0].client.outlook().unwrap().certain().steps(),
        0
    );
}

#[test]
fn a_room_cannot_ask_for_more_than_it_may_have() {
    let mut network = Network::new(rules(20), 1, 0.0, 1);
    network.say(0, ToServer::Start);
    assert_eq!(network.roster().stage, Stage::Lobby, "alone");
    let profile = Profile {
        name: format!(" <b>\n{}", "长".repeat(99)),
        skin: "x);y".into(),
    };
    network.say(0, ToServer::Profile(profile));
    assert_eq!(
        network.roster().members[0].profile,
        Profile {
            name: format!("<b>{}", "长".repeat(21)),
            skin: "xy".into()
        }
    );
    network.say(0, ToServer::Rules(rules(40).key()));
    assert_eq!(
        network.pages[0].client.status(),
        Status::Refused(CloseReason::BadRules)
    );

    let mut forged = network.roster().clone();
    let seat = OnlineSeat::Member(forged.host.clone());
    (forged.seats, forged.wins, forged.stage) =
        ([(); 4].map(|()| seat.clone()), [255; 4], Stage::Playing);
    network.restart_server();
    network.arrive(Some(forged), 0.0);
    let roster = network.roster();
    assert_eq!(
        (roster.stage, roster.wins, roster.members[0].presence),
        (Stage::Lobby, [0; 4], Presence::Gone)
    );
    assert_eq!(roster.seats.iter().filter(|it| **it == seat).count(), 1);
}

#[test]
fn the_longest_hello_fits_in_a_message() {
    let mut network = Network::new(rules(20), 4, 0.0, 1);
    let longest = |page: usize| Profile {
        name: char::from_u32(0x1f400 + page as u32)
            .unwrap()
            .to_string()
            .repeat(24),
        skin: "a".repeat(16),
    };
    for count in 0..40 {
        let page = network.arrive(None, 0.0);
        let id = network.pages[page].client.id().clone();
        match count < 25 {
            true => network.say(0, ToServer::Remove(id)),
            false => network.say(page, ToServer::Leave),
        }
    }
    let watcher = network.arrive(None, 0.0);
    for page in [0, 1, 2, 3, watcher] {
        network.at(page, |client, _| client.set_profile(longest(page)));
    }
    network.say(0, ToServer::Start);
    while network.roster().finish.is_none() {
        network.run(200.0);
    }
    // The result keeps the names that they had.
    for page in 0..4 {
        network.at(page, |client, _| client.set_profile(longest(page + 100)));
    }
    network.run(500.0);
    let client = &mut network.pages[watcher].client;
    client.greet(1e12);
    let hello = serde_json::to_string(&client.take_outgoing()[0]).unwrap();
    assert!(
        hello.len() < snake_protocol::limits::MESSAGE_BYTES - 40,
        "{}",
        hello.len()
    );
}
