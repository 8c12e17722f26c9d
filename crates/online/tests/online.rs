//! Whole matches over bad networks, and what a table allows.
#![cfg(test)]

mod network;

use network::Network;
use rand::RngExt;
use rand::seq::IndexedRandom;
use snake_core::{Difficulty, Direction, Event, Rules, Size, Twist, Twists};
use snake_online::{
    DropReason, Presence, Profile, Roster, Seat, Stage, Status, ToClient, ToServer,
};
use snake_protocol::CloseReason;

fn rules(side: u8) -> Rules {
    Rules::new(Size::new(side, side).unwrap(), Difficulty::Brisk.pace())
}

/// Mostly keeps out of harm's way, by what the page shows.
fn steer(network: &mut Network, page: usize) {
    let (whim, is_wild) = (
        *Direction::ALL.choose(&mut network.rng).unwrap(),
        network.rng.random_ratio(1, 8),
    );
    network.at(page, |client, now| {
        client.advance(now);
        let (Some(snake), Some(outlook)) = (client.snake(), client.outlook()) else {
            return;
        };
        let game = outlook.guess().game();
        let ways: Vec<Direction> = game.ways_out(snake).collect();
        if is_wild || ways.contains(&whim) {
            client.press(whim, now);
        } else if !ways.contains(&game.snakes()[snake].facing()) {
            client.press(*ways.first().unwrap_or(&whim), now);
        }
    });
}

/// Plays a match on `seed`'s rules, with `trouble` now and then, and checks every round's replay.
fn play_match(seed: u64, round_trip: f64, mut trouble: impl FnMut(&mut Network, usize)) -> Network {
    let twist = Twist::ALL[seed as usize % Twist::ALL.len()];
    let pace = Difficulty::ALL[seed as usize % Difficulty::ALL.len()].pace();
    let rules =
        Rules::new(Size::SMALL, pace).with_twists(Twists::from_iter([twist]).playable(true));
    let mut network = Network::new(rules.unwrap(), 2 + seed as usize % 4, round_trip, seed);
    network.jitter = 30.0;
    network.say(0, ToServer::Bot(seed.is_multiple_of(5)));
    network.say(0, ToServer::Start);
    while network.roster().stage != Stage::Decided {
        assert!(network.now < 3e6, "seed {seed} never ends");
        while network.roster().stage == Stage::Playing {
            let page = network.rng.random_range(0..network.pages.len());
            trouble(&mut network, page);
            steer(&mut network, page);
            let pause = network.rng.random_range(0.0..f64::from(pace.start_ms()));
            network.run(pause);
        }
        for page in 0..network.pages.len() {
            if network.pages[page].client.status() == Status::CutOff {
                network.cut(page, None);
                network.dial(page);
            }
        }
        network.run(4000.0);
        for page in &network.pages {
            let outlook = page.client.outlook().unwrap();
            assert_eq!(
                Some(outlook.replay()),
                network.table.as_ref().unwrap().replay(),
                "seed {seed}"
            );
            assert_eq!(outlook.guess().game().snakes(), outlook.certain().snakes());
            assert!(outlook.certain().outcome().is_some());
            assert_eq!(page.client.roster(), Some(network.roster()));
        }
        network.run(2000.0);
    }
    network
}

#[test]
fn in_1000_matches_with_stalls_and_reconnects_every_page_ends_with_the_tables_replay() {
    let (mut turns, mut late_turns) = (0, 0);
    for seed in 0..1000 {
        let network = play_match(
            seed,
            [0.0, 40.0, 150.0, 500.0][seed as usize / 7 % 4],
            |network, page| {
                let is_cut_off = network.pages[page].client.status() == Status::CutOff;
                match network.rng.random_range(0..60) {
                    0 => {
                        network.pages[page].stalled_until =
                            network.now + network.rng.random_range(0.0..2000.0)
                    }
                    1 => network.reload(page),
                    2 => network.cut(page, None),
                    3..20 if is_cut_off => {
                        network.cut(page, None);
                        network.dial(page);
                    }
                    _ => {}
                }
            },
        );
        turns += network.pages.iter().map(|it| it.turns).sum::<u32>();
        late_turns += network.pages.iter().map(|it| it.late_turns).sum::<u32>();
    }
    assert!(
        turns > 50_000 && late_turns > 1000,
        "too tame to show much: {turns}, {late_turns}"
    );
}

#[test]
fn in_1000_matches_at_150_ms_with_30_of_jitter_no_turn_lands_late() {
    let mut turns = 0;
    for seed in 0..1000 {
        for page in play_match(seed, 150.0, |_, _| {}).pages {
            assert_eq!(page.late_turns, 0, "seed {seed}");
            // A turn may still be on its way when its round ends.
            let is_moot = |it: &ToClient| {
                matches!(
                    it,
                    ToClient::Dropped {
                        reason: DropReason::NotYours,
                        ..
                    }
                )
            };
            assert!(
                page.heard.iter().all(is_moot),
                "seed {seed}: {:?}",
                page.heard
            );
            turns += page.turns;
        }
    }
    assert!(turns > 50_000, "{turns}");
}

#[test]
fn a_slow_player_harms_only_themselves_and_knows_their_delay() {
    let network = play_match(2, 40.0, |network, page| {
        network.pages[1].delay = 400.0;
        if page == 1 && network.rng.random_ratio(1, 10) {
            network.pages[1].stalled_until = network.now + 600.0;
        }
    });
    let late: Vec<bool> = network.pages.iter().map(|it| it.late_turns > 0).collect();
    assert_eq!(late, [false, true, false, false]);
    assert!(network.pages[1].client.round_trip_ms() >= 800);
}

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
        |network| network.at(1, |client, _| client.set_away(true)),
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
        way: 200,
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
    assert_eq!(answers(1, vec![turn(1, 13); 10]), [DropReason::TooMany; 2]);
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
    assert_eq!(*network.roster(), Roster { round: 3, ..before });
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
            name: format!("<b>{}", "长".repeat(13)),
            skin: "xy".into()
        }
    );
    network.say(0, ToServer::Rules(rules(40).key()));
    assert_eq!(
        network.pages[0].client.status(),
        Status::Refused(CloseReason::BadRules)
    );

    let mut forged = network.roster().clone();
    let seat = Seat::Member(forged.host.clone());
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
    let mut network = Network::new(rules(20), 20, 0.0, 1);
    for page in 0..20 {
        network.at(page, |client, _| {
            client.set_profile(Profile {
                name: "🐍".repeat(24),
                skin: "a".repeat(16),
            })
        });
    }
    network.run(500.0);
    let client = &mut network.pages[19].client;
    client.greet(1e12);
    let hello = serde_json::to_string(&client.take_outgoing()[0]).unwrap();
    assert!(
        hello.len() < snake_protocol::limits::MESSAGE_BYTES,
        "{}",
        hello.len()
    );
}
