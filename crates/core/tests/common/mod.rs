//! Seeded random play, shared by the property tests.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{RngExt, SeedableRng};
use snake_core::{Difficulty, Direction, FoodCount, Game, Occupant, Rules, Size, Twist, Twists};

const RANDOM_MIXES: usize = 60;

/// No twist, each twist, every pair and seeded mixes, with each food count and number of snakes.
pub fn many_rules(size: Size) -> Vec<Rules> {
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(1);
    let mut mixes = vec![Twists::NONE];
    for (index, &twist) in Twist::ALL.iter().enumerate() {
        let pair = |&other| Twists::from_iter([twist, other]);
        mixes.extend(Twist::ALL[index..].iter().map(pair));
    }
    for _ in 0..RANDOM_MIXES {
        let add =
            |mix: Twists, &twist| mix.with(twist, mix.excluding(twist).is_none() && rng.random());
        mixes.push(Twist::ALL.iter().fold(Twists::NONE, add));
    }
    let plain = Rules::new(size, Difficulty::Normal.pace());
    let with_food = |rules: Rules| {
        FoodCount::ALL
            .iter()
            .flat_map(move |&count| rules.with_food_count(count))
    };
    let with_players = |rules: Rules| (1..=4).flat_map(move |players| rules.with_players(players));
    mixes
        .into_iter()
        .flat_map(|twists| plain.with_twists(twists))
        .flat_map(with_food)
        .flat_map(with_players)
        .collect()
}

/// Wanders for up to `steps` steps, mostly avoiding death, and calls `check(before, after)` on each.
pub fn wander(rules: Rules, seed: u64, steps: u32, mut check: impl FnMut(&Game, &Game)) -> Game {
    let mut rng = Xoshiro128PlusPlus::seed_from_u64(seed);
    let mut game = Game::new(rules, seed);
    for _ in 0..steps {
        for player in 0..game.snakes().len() {
            let appeal = |direction: &Direction| {
                let ahead = rules.neighbour(game.snakes()[player].head(), *direction);
                rng.random_range(0..50)
                    + match ahead.map(|cell| game.occupant(cell)) {
                        Some(Occupant::Food | Occupant::Bonus | Occupant::Key) => 80,
                        Some(Occupant::Crate) => 60,
                        Some(Occupant::Free) => 45,
                        _ => 0,
                    }
            };
            let direction = Direction::ALL.into_iter().max_by_key(appeal);
            game.turn(player, direction.unwrap_or(Direction::Up));
        }
        let before = game.clone();
        game.step();
        check(&before, &game);
        if game.outcome().is_some() {
            break;
        }
    }
    game
}
