use snake_core::{Classic, Difficulty, FoodCount};

use super::*;
use crate::feedback::Notice;
use crate::route::LaunchOptions;
use crate::settings::{AsText, GameSetup, Settings};

fn opened(query: &str, setup: GameSetup) -> (GameSetup, LaunchOptions, Vec<Notice>) {
    let pairs = query.split('&').filter_map(|pair| pair.split_once('='));
    let parameters: Vec<_> = pairs
        .map(|(name, value)| (name.to_owned(), value.to_owned()))
        .collect();
    let mut settings = Settings {
        setup,
        ..Settings::default()
    };
    let (launch, notices) = apply(&parameters, &mut settings);
    (settings.setup, launch, notices)
}

#[test]
fn parameters_preselect_and_unknown_ones_are_ignored() {
    let (setup, launch, notices) = opened(
        "difficulty=hell&board=12 × 8&twists=wrap, zen&food=3&seed=9&x=1",
        GameSetup::default(),
    );
    assert_eq!(
        (setup.difficulty, setup.food),
        (Difficulty::Hell, FoodCount::Three)
    );
    assert_eq!(
        (setup.board.to_text(), setup.twists.to_text()),
        ("12x8".into(), "wrap,zen".into())
    );
    assert_eq!((launch.seed, notices), (Some(9), vec![]));
}

#[test]
fn a_bad_value_is_named_and_changes_nothing() {
    for query in [
        "difficulty=meh",
        "board=5x5",
        "twists=wrap,fly",
        "food=2",
        "seed=-1",
        "bots=9",
        "length=401",
        "length=0",
        "board=5x101",
        "classic=<b>pong</b>",
        "view=4d",
        "lang=ko",
        "players=9",
        "autopilot=maybe",
    ] {
        let (setup, launch, notices) = opened(query, GameSetup::default());
        assert_eq!(
            (setup, launch),
            (GameSetup::default(), LaunchOptions::default())
        );
        let [Notice::BadParameter { name, value, .. }] = &notices[..] else {
            panic!("{notices:?}")
        };
        assert_eq!(format!("{name}={value}"), query);
    }
}

#[test]
fn conflicts_are_named_and_agreement_is_not() {
    let notices = |query| opened(query, GameSetup::default()).2;
    assert_eq!(
        notices("classic=cube&difficulty=easy"),
        [Notice::Conflict("difficulty", "classic")]
    );
    assert_eq!(
        notices("classic=ladder&difficulty=hell&board=10x10&twists=wrap"),
        ["difficulty", "board", "twists"].map(|name| Notice::Conflict(name, "classic"))
    );
    assert_eq!(
        notices("players=2&twists=zen"),
        [Notice::Conflict("zen", "players, bots")]
    );
    assert_eq!(
        notices("autopilot=on&board=60x60&length=9"),
        [Notice::Conflict("length", "board > 50x30")]
    );
    assert_eq!(
        notices("classic=arcade&difficulty=easy&board=50x30&food=1"),
        []
    );
}

#[test]
fn a_link_wins_over_a_saved_classic() {
    let saved = GameSetup {
        classic: Some(Classic::Ladder),
        ..GameSetup::default()
    };
    assert_eq!(opened("board=10x10", saved).0.classic, None);
    assert_eq!(opened("difficulty=hard", saved).0.classic, None);
    assert_eq!(opened("seed=1", saved).0.classic, Some(Classic::Ladder));
}
