//! The bot eats, keeps out of harm's way and does not circle, under any rules.
#![cfg(test)]

use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};
use snake_core::{
    Bot, Cell, Classic, Difficulty, Direction, Event, FoodCount, Game, Outcome, Rules, Size, Start,
    Twist, Twists,
};

fn rules(cols: u8, rows: u8) -> Rules {
    Rules::new(Size::new(cols, rows).unwrap(), Difficulty::Normal.pace())
}

fn with(twist: Twist, rules: Rules) -> Rules {
    rules.with_twists(Twists::NONE.with(twist, true)).unwrap()
}

/// `base` with no twist, each twist, each pair and some seeded mixes, as far as it allows them.
fn mixes(base: Rules) -> impl Iterator<Item = Rules> {
    let mut mixes = vec![Twists::NONE];
    for (index, &first) in Twist::ALL.iter().enumerate() {
        let pair = |&second| Twists::from_iter([first, second]);
        mixes.extend(Twist::ALL[index..].iter().map(pair));
    }
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(1);
    for _ in 0..30 {
        let all = Twist::ALL.iter().copied();
        mixes.push(all.filter(|_| rng.random_ratio(2, 5)).collect());
    }
    mixes.into_iter().flat_map(move |mix| base.with_twists(mix))
}

/// Lets each bot steer one step, and checks that it takes a way out if there is one.
fn step(game: &mut Game, bots: &mut [Bot]) {
    for (player, bot) in bots.iter_mut().enumerate() {
        let direction = bot.steer(game, player);
        let ways: Vec<_> = game.ways_out(player).collect();
        if game.snakes()[player].is_resting() {
            assert_eq!(direction, game.snakes()[player].facing());
        } else {
            assert!(ways.is_empty() || ways.contains(&direction), "{game:?}");
        }
        game.turn(player, direction);
    }
    assert!(!game.step().contains(&Event::Waited), "stuck under zen");
}

/// Plays until the end or `meals` foods, and checks that a lone snake never goes long unfed.
fn play(rules: Rules, seed: u64, meals: u32) -> Game {
    let mut game = Game::new(rules, seed);
    let mut bots = vec![Bot::new(); rules.players().into()];
    let patience = 50 * rules.size().area() as u32;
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

fn assert_eats_and_finishes_under_any_twists(base: Rules, games: usize) {
    for rules in mixes(base) {
        let meals = |seed: usize| {
            let rules = rules.with_strict_tail(seed.is_multiple_of(2)).unwrap();
            let rules = rules.with_food_count(FoodCount::ALL[seed % 3]).unwrap();
            play(rules, seed as u64, u32::MAX).eaten() as usize
        };
        let eaten: usize = (0..games).map(meals).sum();
        assert!(eaten >= 2 * games, "ate {eaten} in all: {rules:?}");
    }
}

#[test]
fn eats_and_finishes_on_the_smallest_board() {
    assert_eats_and_finishes_under_any_twists(rules(6, 6), 6);
}

#[test]
fn eats_and_finishes_on_a_tiny_odd_board() {
    assert_eats_and_finishes_under_any_twists(rules(7, 9), 3);
}

#[test]
fn eats_well_under_any_twists() {
    for rules in mixes(rules(20, 19)) {
        let eaten: u32 = (0..3).map(|seed| play(rules, seed, 40).eaten()).sum();
        assert!(eaten / 3 >= 25, "ate a mean of {}: {rules:?}", eaten / 3);
    }
}

#[test]
fn nearly_fills_a_board_that_is_odd_or_wraps() {
    for rules in [
        rules(11, 11),
        rules(13, 9),
        with(Twist::Wrap, rules(12, 12)),
    ] {
        let length = |seed| play(rules, seed, u32::MAX).snakes()[0].length();
        let percent = 100 * (0..5).map(length).sum::<usize>() / (5 * rules.size().area());
        assert!(percent >= 95, "filled {percent}%: {rules:?}");
    }
}

#[test]
fn goes_straight_to_food_along_the_path_that_it_shows() {
    for seed in 0..20 {
        let (mut game, mut bots) = (Game::new(rules(13, 9), seed), [Bot::new()]);
        step(&mut game, &mut bots);
        if game.eaten() > 0 {
            continue;
        }
        let (head, food) = (game.snakes()[0].head(), game.foods()[0].cell());
        let distance = head.x().abs_diff(food.x()) + head.y().abs_diff(food.y());
        let path: Vec<Cell> = bots[0].path().collect();
        assert_eq!((path.len(), path.last()), (distance.into(), Some(&food)));
        for cell in path {
            step(&mut game, &mut bots);
            assert_eq!(game.snakes()[0].head(), cell);
        }
        assert_eq!((game.eaten(), bots[0].path().count()), (1, 0));
    }
}

/// How many events of a kind happen on the way to 25 foods.
fn count(twist: Twist, seed: u64, is_of_kind: fn(&Event) -> bool) -> usize {
    let (mut game, mut bots) = (Game::new(with(twist, rules(12, 12)), seed), [Bot::new()]);
    let mut count = 0;
    while game.eaten() < 25 {
        assert_eq!(game.outcome(), None, "{twist:?}, seed {seed}");
        step(&mut game, &mut bots);
        count += game.events().iter().filter(|it| is_of_kind(it)).count();
    }
    count
}

#[test]
fn goes_where_a_twist_says() {
    for seed in 0..5 {
        let unlocked = |it: &Event| matches!(it, Event::Unlocked { .. });
        assert_eq!(count(Twist::Keys, seed, unlocked), 25);
        assert_eq!(count(Twist::Crates, seed, unlocked), 25);
        assert!(
            count(Twist::Crates, seed, |it| matches!(
                it,
                Event::Smashed { .. }
            )) <= 1
        );
        assert!(count(Twist::Bank, seed, |it| matches!(it, Event::Banked { .. })) >= 4);
        assert!(
            count(Twist::Bonus, seed, |it| matches!(
                it,
                Event::TookBonus { .. }
            )) >= 1
        );
    }
}

#[test]
fn sets_off_as_a_lone_head_in_a_corner() {
    let start = Start::new(Cell::new(0, 0), Direction::Left, 1);
    for &twist in Twist::ALL {
        let rules = with(twist, rules(20, 20)).with_start(start).unwrap();
        assert!(play(rules, 1, 5).eaten() >= 5, "{twist:?}");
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
fn a_party_is_won_by_a_survivor_under_any_twists() {
    for (players, side) in [(2, 6), (3, 7), (4, 6), (4, 10)] {
        for rules in mixes(rules(side, side).with_players(players).unwrap()) {
            let game = play(rules, 1, u32::MAX);
            match game.outcome() {
                Some(Outcome::Won(player)) => assert!(game.snakes()[player].is_alive()),
                outcome => assert_eq!(outcome, Some(Outcome::Draw), "{rules:?}"),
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
