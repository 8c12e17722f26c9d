//! The tables of `docs/rules.md`.
#![cfg(test)]

use std::collections::HashSet;

use snake_core::Direction::{Left, Right};
use snake_core::{
    Cell, Classic, Daily, Difficulty, FoodCount, Game, Pace, Rules, RulesError, Size, Start, Twist,
};

#[test]
fn difficulties_speed_up_to_level_ten() {
    let times = Difficulty::ALL
        .iter()
        .map(|d| d.pace())
        .map(|pace| (pace.step_ms(1), pace.step_ms(pace.level(999))));
    assert_eq!(
        times.collect::<Vec<_>>(),
        [
            (500, 140),
            (300, 120),
            (160, 115),
            (200, 92),
            (120, 66),
            (50, 32)
        ]
    );
}

#[test]
fn no_step_is_under_30_ms_and_a_dash_never_slows() {
    assert_eq!(Pace::new(100, 500, 1, 20).unwrap().step_ms(20), 30);
    let dashes: Vec<u16> = Difficulty::ALL
        .iter()
        .map(|difficulty| difficulty.pace().dash_ms(1))
        .collect();
    assert_eq!(dashes, [250, 150, 80, 100, 80, 50]);
}

#[test]
fn classics_are_dealt_as_documented() {
    let expected = [
        (
            (50, 30),
            (3, Cell::new(5, 15), Right),
            (200, 200),
            false,
            true,
        ),
        (
            (30, 30),
            (1, Cell::new(0, 0), Right),
            (300, 30),
            false,
            false,
        ),
        (
            (32, 20),
            (1, Cell::new(16, 10), Left),
            (500, 100),
            true,
            true,
        ),
        (
            (50, 30),
            (1, Cell::new(25, 15), Right),
            (200, 200),
            true,
            true,
        ),
        (
            (20, 20),
            (4, Cell::new(13, 10), Right),
            (120, 120),
            false,
            false,
        ),
    ];
    for (classic, expected) in Classic::ALL.iter().zip(expected) {
        let rules = classic.rules(Difficulty::Hard, Size::WIDE);
        let (game, pace) = (Game::new(rules, 1), rules.pace());
        let snake = &game.snakes()[0];
        let dealt = (
            (rules.size().cols(), rules.size().rows()),
            (snake.length(), snake.head(), snake.heading()),
            (pace.step_ms(1), pace.step_ms(pace.max_level())),
            rules.strict_tail(),
            !game.awaits_direction(),
        );
        assert_eq!(dealt, expected, "{classic:?}");
        assert_eq!(rules.difficulty().is_some(), classic.takes_difficulty());
        assert_eq!(Rules::from_key(&rules.key()), Some(rules));
    }
}

#[test]
fn impossible_rules_are_refused_by_name() {
    let rules = Rules::new(Size::SMALL, Difficulty::Easy.pace());
    let classic = Classic::Cube.rules(Difficulty::Easy, Size::SMALL);
    assert_eq!(
        [Size::new(5, 6), Size::new(6, 101)],
        [Err(RulesError::Size); 2]
    );
    assert_eq!(
        [
            Pace::new(29, 0, 5, 10),
            Pace::new(99, 0, 0, 10),
            Pace::new(99, 0, 5, 21)
        ],
        [Err(RulesError::Pace); 3]
    );
    assert_eq!(
        [rules.with_players(0), rules.with_players(5)],
        [Err(RulesError::Players); 2]
    );
    assert_eq!(
        rules.with_start(Start::new(Cell::new(1, 1), Right, 3)),
        Err(RulesError::Start)
    );
    assert_eq!(
        [
            classic.with_players(2),
            classic.with_food_count(FoodCount::Five)
        ],
        [Err(RulesError::Classic); 2]
    );
}

#[test]
fn each_date_has_its_own_daily_game_for_good() {
    let year: Vec<Daily> = (20_000..20_365).map(Daily::on).collect();
    assert_eq!(
        year.iter()
            .map(|daily| daily.seed())
            .collect::<HashSet<_>>()
            .len(),
        365
    );
    assert!(
        year.iter()
            .all(|daily| (1..=2).contains(&daily.rules().twists().iter().count()))
    );
    assert_eq!(
        (year[0].seed(), year[0].rules().key().as_str()),
        (1_209_832_020, "ABQUyAAMAAUKEAEBAAYKAQM")
    );
}

#[test]
fn the_featured_daily_draws_on_every_twist_from_2027() {
    let new_year = 20_819;
    assert!((20_000..new_year).all(|day| Daily::featured(day) == Daily::on(day)));
    let year: Vec<Rules> = (new_year..new_year + 365)
        .map(|day| Daily::featured(day).rules())
        .collect();
    for rules in &year {
        assert_eq!(Rules::from_key(&rules.key()), Some(*rules), "not playable");
        assert!((1..=2).contains(&rules.twists().iter().count()));
    }
    // A later twist must leave these dates as they are.
    for &twist in &Twist::ALL[..16] {
        assert!(
            year.iter().any(|rules| rules.twists().has(twist)),
            "{twist:?}"
        );
    }
    let ids = |rules: &Rules| {
        rules
            .twists()
            .iter()
            .map(Twist::id)
            .collect::<Vec<_>>()
            .join("+")
    };
    let first_days: Vec<String> = year[..4].iter().map(ids).collect();
    assert_eq!(
        first_days,
        ["zen+mice", "bricks+keys", "wrap+bank", "drill"]
    );
}

#[test]
fn medals_rise_and_take_some_playing() {
    for day in 20_810..20_850 {
        let [bronze, silver, gold] = Daily::featured(day).medals();
        assert!(
            0 < bronze && bronze < silver && silver < gold && gold >= 10,
            "{day}: {bronze} {silver} {gold}"
        );
    }
}
