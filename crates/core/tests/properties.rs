//! What holds after every step, under each twist, every pair and seeded mixes.
#![cfg(test)]

mod common;

use std::collections::HashSet;

use common::{many_rules, wander};
use snake_core::{
    Cell, Classic, Difficulty, Direction, Event, Game, Lock, Occupant, Rules, Size, Snake, Twist,
};

fn on_board(game: &Game) -> impl Iterator<Item = (u8, &Snake)> {
    (0..)
        .zip(game.snakes())
        .filter(|(_, snake)| snake.is_alive() || !game.rules().is_party())
}

/// Everything but the snakes, with the cell that it takes.
fn things(game: &Game) -> Vec<(Cell, Occupant)> {
    let mut things: Vec<_> = game
        .walls()
        .iter()
        .map(|&cell| (cell, Occupant::Wall))
        .collect();
    things.extend(game.bonus().map(|bonus| (bonus.cell(), Occupant::Bonus)));
    for food in game.foods() {
        match food.lock() {
            Some(Lock::Crate(cell)) => things.push((cell, Occupant::Crate)),
            Some(Lock::Key(key)) => {
                things.push((key, Occupant::Key));
                things.extend(food.cells().map(|cell| (cell, Occupant::Box)));
            }
            _ => things.extend(food.cells().map(|cell| (cell, Occupant::Food))),
        }
    }
    things
}

fn assert_nothing_overlaps(game: &Game) {
    let mut taken = HashSet::new();
    for (cell, occupant) in things(game) {
        assert!(taken.insert(cell), "two things on {cell:?}: {game:?}");
        assert_eq!(game.occupant(cell), occupant, "{game:?}");
    }
    for (player, snake) in on_board(game) {
        for cell in snake.cells() {
            let may_cross = game.rules().has_hole_on(cell);
            assert!(
                taken.insert(cell) || may_cross,
                "two things on {cell:?}: {game:?}"
            );
            let is_snake = |it| it == Occupant::Snake(player) || may_cross;
            assert!(
                is_snake(game.occupant(cell)) && matches!(game.occupant(cell), Occupant::Snake(_))
            );
        }
    }
    let size = game.rules().size();
    let free = size
        .cells()
        .filter(|&cell| game.occupant(cell) == Occupant::Free)
        .count();
    assert_eq!(free + taken.len(), size.area());
    // The nest and the crates' marks are free to cross, but get no food.
    let marks = game
        .foods()
        .iter()
        .filter(|food| matches!(food.lock(), Some(Lock::Crate(_))));
    let has_room = free > marks.count() + game.nest().iter().count();
    assert!(!has_room || game.foods().len() >= game.rules().food_count().get().into());
}

fn assert_growth_and_score_follow_meals(before: &Game, game: &Game) {
    let twists = game.rules().twists();
    for (player, (was, snake)) in before.snakes().iter().zip(game.snakes()).enumerate() {
        let (mut meals, mut extras, mut banked) = (0, 0, 0);
        for &event in game.events() {
            match event {
                Event::Ate { player: who, .. } if who == player => meals += 1,
                Event::Lassoed {
                    player: who,
                    points,
                    ..
                }
                | Event::TookBonus {
                    player: who,
                    points,
                    ..
                }
                | Event::Drilled {
                    player: who,
                    points,
                    ..
                } if who == player => extras += points,
                Event::Banked { points, .. } => banked += points,
                _ => {}
            }
        }
        let (grown, scored) = (snake.length() - was.length(), snake.score() - was.score());
        assert!(grown == meals as usize || twists.has(Twist::Lasso) && grown == 1);
        if twists.has(Twist::Bank) {
            assert!((banked..=banked + extras).contains(&scored));
        } else {
            assert_eq!(scored, meals + extras);
        }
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

fn solids(game: &Game) -> HashSet<Cell> {
    let cells = game.rules().size().cells();
    cells
        .filter(|&cell| game.occupant(cell).is_solid())
        .collect()
}

fn assert_open_cells_connect(game: &Game) {
    let (size, solids) = (game.rules().size(), solids(game));
    let is_open = |cell| !solids.contains(&cell);
    let from = size.cells().find(|&cell| is_open(cell)).unwrap();
    let reached = within(game, from, size.area(), is_open);
    assert_eq!(reached.len(), size.area() - solids.len(), "{game:?}");
    let is_beside = |cell| !within(game, cell, 1, |_| true).is_disjoint(&reached);
    assert!(
        game.foods().iter().flat_map(|it| it.cells()).all(is_beside),
        "{game:?}"
    );
}

#[test]
fn every_mix_keeps_the_board_sound_and_springs_no_trap() {
    let (mut eaten, mut obstacles, mut kinds_of_event) = (0, 0, HashSet::new());
    for size in [Size::new(6, 6).unwrap(), Size::new(9, 7).unwrap()] {
        for (seed, rules) in (0..).zip(many_rules(size)) {
            assert_open_cells_connect(&Game::new(rules, seed));
            let last = wander(rules, seed, 150, |before, game| {
                assert_nothing_overlaps(game);
                assert_growth_and_score_follow_meals(before, game);
                kinds_of_event.extend(game.events().iter().map(std::mem::discriminant));
                for new in solids(game).difference(&solids(before)) {
                    obstacles += 1;
                    assert_open_cells_connect(game);
                    for snake in game.snakes().iter().filter(|it| it.is_alive()) {
                        assert!(
                            !within(game, snake.head(), 3, |_| true).contains(new),
                            "{game:?}"
                        );
                    }
                }
            });
            eaten += last.eaten();
        }
    }
    assert!(
        eaten > 3000 && obstacles > 500,
        "the games were too short to show much: {eaten}, {obstacles}"
    );
    assert_eq!(kinds_of_event.len(), 16, "some event never happened");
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
