//! The autopilot fills every board that it accepts, and declines the others.
#![cfg(test)]

use snake_core::{
    Autopilot, Cell, Classic, Difficulty, Direction, FoodCount, Game, Outcome, Rules, Size, Start,
    Twist, Twists,
};

fn rules(cols: u8, rows: u8) -> Rules {
    Rules::new(Size::new(cols, rows).unwrap(), Difficulty::Normal.pace())
}

fn step(game: &mut Game, autopilot: &mut Autopilot) {
    game.turn(0, autopilot.steer(game));
    game.step();
}

/// Plays until the end or `meals` foods, and checks that no food takes longer than promised.
fn play(rules: Rules, seed: u64, meals: u32) -> Game {
    let mut game = Game::new(rules, seed);
    let mut autopilot = Autopilot::new(&game).unwrap_or_else(|| panic!("declined {rules:?}"));
    while game.outcome().is_none() && game.eaten() < meals {
        let free_cells = rules.size().area() - game.snakes()[0].length();
        let (eaten, deadline) = (game.eaten(), game.steps() + free_cells as u32 + 12);
        while game.eaten() == eaten {
            assert!(game.steps() < deadline, "circles: {rules:?}, seed {seed}");
            step(&mut game, &mut autopilot);
            assert!(game.snakes()[0].is_alive(), "died: {rules:?}, seed {seed}");
        }
    }
    game
}

/// Returns the steps that it took.
fn assert_fills(rules: Rules, seed: u64) -> u32 {
    let game = play(rules, seed, u32::MAX);
    assert_eq!(game.outcome(), Some(Outcome::Won(0)));
    assert_eq!(game.snakes()[0].length(), rules.size().area());
    game.steps()
}

#[test]
fn fills_small_boards_with_any_food_count_and_either_tail() {
    for cols in (6..=14).step_by(2) {
        for rows in (6..=14).step_by(2) {
            for &count in FoodCount::ALL {
                for seed in 0..12 {
                    let rules = rules(cols, rows).with_food_count(count).unwrap();
                    assert_fills(rules.with_strict_tail(seed % 2 == 0).unwrap(), seed);
                }
            }
        }
    }
}

#[test]
fn fills_long_and_large_boards() {
    for (cols, rows) in [(100, 6), (6, 100), (40, 40)] {
        assert_fills(rules(cols, rows), 1);
    }
    assert_fills(rules(50, 30).with_food_count(FoodCount::Five).unwrap(), 1);
}

#[test]
fn sets_off_on_every_even_board() {
    for cols in (6..=100).step_by(2) {
        for rows in (6..=100).step_by(2) {
            assert_eq!(play(rules(cols, rows), 1, 2).eaten(), 2);
        }
    }
}

#[test]
fn fills_every_classic() {
    for &classic in Classic::ALL {
        for (seed, window) in [(1, Size::MEDIUM), (2, Size::WIDE)] {
            assert_fills(classic.rules(Difficulty::Normal, window), seed);
        }
    }
}

#[test]
fn fills_from_every_start_that_does_not_cut_the_board_in_two() {
    let board = rules(8, 6).with_strict_tail(true).unwrap();
    for (seed, head) in (0..).zip(board.size().cells()) {
        for heading in Direction::ALL {
            for length in 1..=8 {
                let Ok(rules) = board.with_start(Start::new(head, heading, length)) else {
                    continue;
                };
                let cuts_the_board = match heading {
                    Direction::Left | Direction::Right => length == 8 && (1..5).contains(&head.y()),
                    Direction::Up | Direction::Down => length == 6 && (1..7).contains(&head.x()),
                };
                if cuts_the_board {
                    assert!(Autopilot::new(&Game::new(rules, seed)).is_none());
                } else {
                    assert_fills(rules, seed);
                }
            }
        }
    }
}

#[test]
fn needs_fewer_than_46_000_steps_on_30_by_30() {
    let start = Start::new(Cell::new(7, 22), Direction::Right, 1);
    let rules = rules(30, 30).with_start(start).unwrap();
    let rules = rules.with_strict_tail(true).unwrap();
    let total: u32 = (500..505).map(|seed| assert_fills(rules, seed)).sum();
    assert!(total / 5 < 46_000, "a mean of {} steps", total / 5);
}

#[test]
fn declines_odd_sides_parties_and_twists() {
    let twisted = Twist::ALL.iter().map(|&twist| {
        let twists = Twists::NONE.with(twist, true);
        rules(10, 10).with_twists(twists).unwrap()
    });
    let party = rules(10, 10).with_players(2).unwrap();
    for rules in twisted.chain([rules(9, 10), rules(10, 9), party]) {
        assert!(Autopilot::new(&Game::new(rules, 1)).is_none(), "{rules:?}");
    }
}

#[test]
fn declines_a_game_that_has_been_steered() {
    let mut game = Game::new(rules(10, 10), 1);
    game.turn(0, Direction::Up);
    assert!(Autopilot::new(&game).is_none());
    game.step();
    assert!(Autopilot::new(&game).is_none());
}

#[test]
fn the_path_is_what_the_head_then_follows_to_the_food() {
    let mut game = Game::new(rules(12, 12), 3);
    let mut autopilot = Autopilot::new(&game).unwrap();
    assert_eq!(autopilot.path().last(), Some(game.foods()[0].cell()));
    while game.outcome().is_none() {
        let promised = autopilot.path().next();
        step(&mut game, &mut autopilot);
        assert!(promised.is_none_or(|cell| cell == game.snakes()[0].head()));
        let end = autopilot.path().last();
        assert!(end.is_none_or(|cell| cell == game.foods()[0].cell()));
    }
    assert_eq!(autopilot.path().count(), 0);
}

#[test]
fn asking_twice_before_a_step_changes_nothing() {
    let mut game = Game::new(rules(12, 12), 4);
    let mut autopilot = Autopilot::new(&game).unwrap();
    while game.outcome().is_none() {
        autopilot.steer(&game);
        step(&mut game, &mut autopilot);
    }
    assert_eq!(game, play(rules(12, 12), 4, u32::MAX));
}

#[test]
fn plays_on_after_someone_else_has_steered() {
    for seed in 0..60 {
        let mut game = Game::new(rules(12, 12), seed);
        let mut autopilot = Autopilot::new(&game).unwrap();
        for direction in [Direction::Up, Direction::Right, Direction::Down] {
            autopilot.steer(&game);
            game.turn(0, direction);
            game.step();
        }
        while game.outcome().is_none() && game.steps() < 5_000 {
            step(&mut game, &mut autopilot);
        }
        assert!(game.eaten() >= 20, "seed {seed} ate {}", game.eaten());
    }
}

#[test]
fn steers_a_game_that_it_was_not_made_for() {
    let mut autopilot = Autopilot::new(&Game::new(rules(6, 6), 1)).unwrap();
    let mut other = Game::new(rules(21, 21), 1);
    for _ in 0..200 {
        step(&mut other, &mut autopilot);
    }
    assert!(other.eaten() >= 5);
    assert_eq!(autopilot.path().count(), 0);
}

#[test]
fn has_no_path_in_a_finished_game() {
    let mut autopilot = Autopilot::new(&Game::new(rules(6, 6), 1)).unwrap();
    autopilot.steer(&play(rules(6, 6), 2, u32::MAX));
    assert_eq!(autopilot.path().count(), 0);
}
