//! What holds after every step, under every combination of rules.
#![cfg(test)]

mod common;

use std::collections::HashSet;

use common::{every_rules, wander};
use snake_core::{Cell, Classic, Difficulty, Direction, Game, Occupant, Rules, Size, Snake, Twist};

fn on_board(game: &Game) -> impl Iterator<Item = (u8, &Snake)> {
    (0..)
        .zip(game.snakes())
        .filter(|(_, snake)| snake.is_alive() || !game.rules().is_party())
}

fn assert_nothing_overlaps(game: &Game) {
    let snakes = on_board(game).flat_map(|(player, snake)| {
        snake
            .cells()
            .map(move |cell| (cell, Occupant::Snake(player)))
    });
    let foods = game
        .foods()
        .iter()
        .flat_map(|food| food.cells())
        .map(|cell| (cell, Occupant::Food));
    let walls = game.walls().iter().map(|&cell| (cell, Occupant::Wall));
    let bonus = game.bonus().map(|bonus| (bonus.cell(), Occupant::Bonus));
    let mut taken = HashSet::new();
    for (cell, occupant) in snakes.chain(foods).chain(walls).chain(bonus) {
        assert!(taken.insert(cell), "two things on {cell:?}");
        assert_eq!(game.occupant(cell), occupant);
    }
    let free = game
        .rules()
        .size()
        .cells()
        .filter(|&cell| game.occupant(cell) == Occupant::Free)
        .count();
    assert_eq!(free + taken.len(), game.rules().size().area());
    assert!(free == 0 || game.foods().len() == game.rules().food_count().get().into());
}

fn assert_growth_matches_score(game: &Game) {
    let grown: Vec<u32> = game
        .snakes()
        .iter()
        .map(|snake| snake.length() as u32 - 3)
        .collect();
    assert_eq!(grown.iter().sum::<u32>(), game.eaten());
    for (snake, grown) in game.snakes().iter().zip(grown) {
        assert!(
            snake.score() == grown
                || (game.rules().twists().has(Twist::Bonus) && snake.score() > grown)
        );
    }
}

/// The cells within `steps` steps of `from`, walking through whatever `is_open` allows.
fn within(game: &Game, from: Cell, steps: usize, is_open: impl Fn(Cell) -> bool) -> HashSet<Cell> {
    let (mut seen, mut frontier) = (HashSet::from([from]), vec![from]);
    for _ in 0..steps {
        let next = frontier
            .iter()
            .flat_map(|&cell| Direction::ALL.map(|way| game.rules().neighbour(cell, way)));
        frontier = next
            .flatten()
            .filter(|&cell| is_open(cell) && seen.insert(cell))
            .collect();
    }
    seen
}

fn assert_open_cells_connect(game: &Game) {
    let area = game.rules().size().area();
    let is_open = |cell| game.occupant(cell) != Occupant::Wall;
    let from = game
        .rules()
        .size()
        .cells()
        .find(|&cell| is_open(cell))
        .unwrap();
    assert_eq!(
        within(game, from, area, is_open).len(),
        area - game.walls().len()
    );
}

#[test]
fn every_combination_keeps_the_board_sound() {
    let (mut eaten, mut bricks) = (0, 0);
    for size in [Size::new(6, 6).unwrap(), Size::new(9, 7).unwrap()] {
        for (seed, rules) in (0..).zip(every_rules(size)) {
            let last = wander(rules, seed, 150, |before, game| {
                assert_nothing_overlaps(game);
                assert_growth_matches_score(game);
                for brick in &game.walls()[before.walls().len()..] {
                    bricks += 1;
                    assert_open_cells_connect(game);
                    assert!(on_board(game).all(|(_, snake)| {
                        !within(game, snake.head(), 3, |_| true).contains(brick)
                    }));
                }
            });
            eaten += last.eaten();
        }
    }
    assert!(
        eaten > 3000 && bricks > 500,
        "the games were too short to show much: {eaten}, {bricks}"
    );
}

#[test]
fn there_are_five_mazes_each_connected_with_clear_lanes() {
    for (cols, rows) in [(6, 6), (7, 13), (10, 10), (20, 20), (50, 30), (100, 6)] {
        for players in 1..=4 {
            let rules = Rules::new(Size::new(cols, rows).unwrap(), Difficulty::Easy.pace());
            let rules = rules
                .with_twists([Twist::Maze].into_iter().collect())
                .unwrap()
                .with_players(players)
                .unwrap();
            let mut layouts = HashSet::new();
            for game in (0..25).map(|seed| Game::new(rules, seed)) {
                assert!(!game.walls().is_empty() || cols.min(rows) < 10);
                assert_open_cells_connect(&game);
                for snake in game.snakes() {
                    let mut lane = std::iter::successors(Some(snake.head()), |&cell| {
                        rules.neighbour(cell, snake.heading())
                    });
                    assert!(lane.all(|cell| game.occupant(cell) != Occupant::Wall));
                }
                layouts.insert(game.walls().to_vec());
            }
            assert!(layouts.len() == 5 || cols.min(rows) < 20);
        }
    }
}

#[test]
fn food_is_uniform_over_the_free_cells() {
    let rules = Rules::new(Size::new(6, 6).unwrap(), Difficulty::Easy.pace());
    let foods: Vec<Cell> = (0..33_000)
        .map(|seed| Game::new(rules, seed).foods()[0].cell())
        .collect();
    let counts = rules
        .size()
        .cells()
        .map(|cell| foods.iter().filter(|&&food| food == cell).count());
    // 33 free cells expect 1,000 each, with a standard deviation of 31.
    assert_eq!(
        counts.filter(|count| (880..1120).contains(count)).count(),
        33
    );
}

#[test]
fn one_seed_deals_the_same_food_to_different_snakes() {
    let standard = Rules::new(Size::MEDIUM, Difficulty::Easy.pace());
    for seed in 0..300 {
        let (a, b) = (
            Game::new(standard, seed),
            Game::new(Classic::Cube.rules(Difficulty::Easy, Size::MEDIUM), seed),
        );
        let is_snake = |game: &Game, other: &Game| {
            game.occupant(other.foods()[0].cell()) == Occupant::Snake(0)
        };
        assert!(a.foods() == b.foods() || is_snake(&a, &b) || is_snake(&b, &a));
    }
}

#[test]
fn rush_food_and_portals_keep_off_the_edge() {
    let portals = Rules::new(Size::MEDIUM, Difficulty::Easy.pace())
        .with_twists([Twist::Portals].into_iter().collect());
    for (rules, inner) in [
        (Classic::Rush.rules(Difficulty::Easy, Size::MEDIUM), 2..18),
        (portals.unwrap(), 1..19),
    ] {
        let cells: Vec<Cell> = (0..300)
            .flat_map(|seed| Game::new(rules, seed).foods()[0].cells())
            .collect();
        let used: HashSet<u8> = cells.iter().flat_map(|cell| [cell.x(), cell.y()]).collect();
        assert_eq!(used, inner.collect());
    }
}
