//! What the first release stored must be read whole by every later one. Never change a fixture.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use snake_core::{Difficulty, Playback, Rules, Size};

use super::slot::{parse, print};
use super::{Records, SavedGame};
use crate::setup::Settings;

/// Reads `fixture`, and checks that writing it back would lose nothing.
fn read_whole<T: Serialize + DeserializeOwned>(fixture: &str) -> T {
    let data = parse(fixture).expect("the fixture can be read");
    let json = |text: &str| serde_json::from_str::<Value>(text).expect("it is JSON");
    let written = print(&data);
    assert!(keeps(&json(&written), &json(fixture)), "{written}");
    data
}

/// Whether `new` has all that `old` has. A later release may add fields.
fn keeps(new: &Value, old: &Value) -> bool {
    match old {
        Value::Object(fields) => fields.iter().all(|(name, old)| keeps(&new[name], old)),
        Value::Array(items) => (0..).zip(items).all(|(at, old)| keeps(&new[at], old)),
        _ => new == old,
    }
}

#[test]
fn version_1_settings() {
    let settings: Settings = read_whole(include_str!("../../tests/fixtures/settings-v1.json"));
    assert_eq!(settings.setup.difficulty, Difficulty::Expert);
    assert_eq!(settings.keys.caps(1), "IASD");
    assert_eq!(settings.name, "Ada");
}

#[test]
fn version_1_records() {
    const CHRISTMAS_2026: u32 = 20_812;
    let records: Records = read_whole(include_str!("../../tests/fixtures/records-v1.json"));
    let best = records.best(&Rules::new(Size::SMALL, Difficulty::Normal.pace()));
    assert_eq!(best.map(|run| run.score), Some(6));
    assert_eq!(records.streak(CHRISTMAS_2026), 2);
}

#[test]
fn version_1_interrupted_game() {
    let saved: SavedGame = read_whole(include_str!("../../tests/fixtures/game-v1.json"));
    let playback = Playback::new(saved.replay);
    let game = playback.last();
    assert_eq!((game.steps(), game.snakes()[0].score()), (49, 4));
}
