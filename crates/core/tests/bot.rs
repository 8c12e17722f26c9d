//! The bot eats, keeps out of harm's way and does not circle, under any rules.
#![cfg(test)]

use snake_core::{
    Bot, Cell, Classic, Difficulty, Direction, Event, Game, Occupant, Outcome, Rules, Size, Twist,
    Twists,
};

fn rules(cols: u8, rows: u8) -> Rules {
    Rules::new(Size::new(cols, rows).unwrap(), Difficulty::Normal.pace())
}

fn every_mix_of_twists() -> impl Iterator<Item = Twists> {
    (0..1 << Twist::ALL.len()).map(|mix| {
        let chosen = (0..).zip(Twist::ALL).filter(|(bit, _)| mix >> bit & 1 == 1);
        chosen.map(|(_, &twist)| twist).collect()
    })
}

fn leads_to_a_free_cell(game: &Game, head: Cell, direction: Direction) -> bool {
    let cell = game.rules().neighbour(head, direction);
    cell.is_some_and(|cell| !matches!(game.occupant(cell), Occupant::Wall | Occupant::Snake(_)))
}

/// Lets each bot steer one step, and checks that it takes a free cell if there is one.
fn step(game: &mut Game, bots: &mut [Bot]) {
    for (player, bot) in bots.iter_mut().enumerate() {
        let direction = bot.steer(game, player);
        let snake = &game.snakes()[player];
        let is_free = |direction| leads_to_a_free_cell(game, snake.head(), direction);
        let back = snake.heading().opposite();
        let has_a_way = Direction::ALL
            .into_iter()
            .any(|way| way != back && is_free(way));
        assert!(
            !snake.is_alive() || !has_a_way || is_free(direction),
            "{game:?}"
        );
        game.turn(player, direction);
    }
    assert!(!game.step().contains(&Event::Waited), "stuck under zen");
}

/// Plays until the end or `meals` foods, and checks that a lone snake never goes long unfed.
fn play(rules: Rules, seed: u64, meals: u32) -> Game {
    let mut game = Game::new(rules, seed);
    let mut bots = vec![Bot::new(); rules.players().into()];
    let patience = 20 * rules.size().area() as u32;
    let mut fed_at = 0;
    while game.outcome().is_none() && game.eaten() < meals {
        let eaten = game.eaten();
        step(&mut game, &mut bots);
        if game.eaten() > eaten {
            fed_at = game.steps();
        }
        let circles = !rules.is_party() && game.steps() - fed_at > patience;
        assert!(!circles, "circles: {rules:?}, seed {seed}");
    }
    game
}

#[test]
fn eats_and_finishes_on_tiny_boards_under_every_mix_of_twists() {
    for twists in every_mix_of_twists() {
        for (cols, rows) in [(6, 6), (7, 9)] {
            let rules = rules(cols, rows).with_twists(twists).unwrap();
            let meals = |seed| {
                let rules = rules.with_strict_tail(seed % 2 == 0).unwrap();
                play(rules, seed, u32::MAX).eaten()
            };
            let eaten: u32 = (0..10).map(meals).sum();
            assert!(eaten >= 20, "ate {eaten} in ten games: {rules:?}");
        }
    }
}

#[test]
fn eats_well_under_every_mix_of_twists() {
    for twists in every_mix_of_twists() {
        let rules = rules(20, 19).with_twists(twists).unwrap();
        let eaten: u32 = (0..5).map(|seed| play(rules, seed, 50).eaten()).sum();
        assert!(eaten / 5 >= 25, "ate a mean of {}: {rules:?}", eaten / 5);
    }
}

#[test]
fn keeps_room_to_live() {
    for seed in 0..20 {
        assert_eq!(play(rules(20, 20), seed, 60).eaten(), 60, "seed {seed}");
    }
}

#[test]
fn plays_every_classic_and_the_largest_board() {
    let classics = Classic::ALL
        .iter()
        .map(|classic| classic.rules(Difficulty::Normal, Size::WIDE));
    for rules in classics.chain([rules(100, 100)]) {
        assert_eq!(play(rules, 1, 30).eaten(), 30, "{rules:?}");
    }
}

#[test]
fn a_party_is_won_by_a_survivor_under_every_mix_of_twists() {
    for twists in every_mix_of_twists().filter(|twists| !twists.has(Twist::Zen)) {
        for players in 2..=Rules::MAX_PLAYERS {
            for side in [6, 13] {
                let rules = rules(side, side).with_twists(twists).unwrap();
                let game = play(rules.with_players(players).unwrap(), 1, u32::MAX);
                match game.outcome() {
                    Some(Outcome::Won(player)) => assert!(game.snakes()[player].is_alive()),
                    outcome => assert_eq!(outcome, Some(Outcome::Draw), "{rules:?}"),
                }
            }
        }
    }
}

#[test]
fn rivals_for_one_food_seldom_collide_or_stall() {
    let duel = rules(20, 20).with_players(2).unwrap();
    let goes_well = |&seed: &u64| {
        let game = play(duel, seed, 10);
        game.eaten() == 10 && game.steps() < 400
    };
    // A snake can still be cornered so that every move left is one that the rival may make too.
    let good_rounds = (0..100).filter(goes_well).count();
    assert!(good_rounds >= 90, "only {good_rounds}");
}

#[test]
fn the_same_game_is_played_the_same_way() {
    let party = rules(12, 12).with_players(4).unwrap();
    assert_eq!(play(party, 9, u32::MAX), play(party, 9, u32::MAX));
}

#[test]
fn a_seat_that_does_not_exist_gets_a_harmless_answer() {
    let mut game = Game::new(rules(6, 6), 1);
    let direction = Bot::new().steer(&game, 3);
    assert!(!game.turn(3, direction));
}
