//! What the first release stored must be read whole by every later one. Never change a fixture.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use snake_core::{Cell, Difficulty, Direction, Goal, Playback, Rules, Size, Twist};

use super::drafts::Drafts;
use super::games::Shelf;
use super::slot::{DRAFTS, GAME, RECORDS, SETTINGS, SHELF, Slot};
use super::{Ranking, Records, SavedGame, Stored};
use crate::campaign::Book;
use crate::day::Day;
use crate::setup::Settings;
use crate::{Medal, Moment};

/// Reads `fixture`, and checks that writing it back would lose nothing.
fn read_whole<T: Serialize + DeserializeOwned>(slot: Slot, fixture: &str) -> T {
    let data = slot.parse(fixture).expect("the fixture can be read");
    let json = |text: &str| serde_json::from_str::<Value>(text).expect("it is JSON");
    let written = serde_json::to_string(&slot.wrap(&data)).expect("it can be written");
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
    let fixture = include_str!("../../../../tests/fixtures/settings-v1.json");
    let settings: Settings = read_whole(SETTINGS, fixture);
    assert_eq!(
        read_whole::<Stored<Settings>>(SETTINGS, fixture).read(),
        settings
    );
    assert_eq!(settings.setup.difficulty, Difficulty::Expert);
    assert_eq!(settings.keys.code(1, Direction::Up), "KeyI");
    assert_eq!(settings.name, "Ada");
}

#[test]
fn version_1_records() {
    let christmas_2026 = Moment {
        unix_ms: 1_798_200_000_000,
        offset_minutes: 0,
    };
    let records: Records = read_whole(
        RECORDS,
        include_str!("../../../../tests/fixtures/records-v1.json"),
    );
    let best = records.best(Ranking::Table(Rules::new(
        Size::SMALL,
        Difficulty::Normal.pace(),
    )));
    assert_eq!(best.map(|run| run.score), Some(6));
    assert_eq!(records.streak(christmas_2026), 2);
}

#[test]
fn version_1_interrupted_game() {
    let saved: SavedGame = read_whole(
        GAME,
        include_str!("../../../../tests/fixtures/game-v1.json"),
    );
    let playback = Playback::new(saved.replay);
    let game = playback.last();
    assert_eq!((game.steps(), game.snakes()[0].score()), (49, 4));
}

#[test]
fn version_2_is_read_whole() {
    let settings: Stored<Settings> = read_whole(
        SETTINGS,
        include_str!("../../../../tests/fixtures/settings-v2.json"),
    );
    assert_eq!(settings.read().setup.difficulty, Difficulty::Brisk);
    let records: Records = read_whole(
        RECORDS,
        include_str!("../../../../tests/fixtures/records-v2.json"),
    );
    assert_eq!(
        records.tables()[0].rules.difficulty(),
        Some(Difficulty::Brisk)
    );
    let game: SavedGame = read_whole(
        GAME,
        include_str!("../../../../tests/fixtures/game-v2.json"),
    );
    assert_eq!(game.replay.rules().difficulty(), Some(Difficulty::Brisk));
}

#[test]
fn twists_sprints_stars_and_drafts_are_read_whole() {
    let file: Value = serde_json::from_str(include_str!(
        "../../../../tests/fixtures/export-challenges-v1.json"
    ))
    .unwrap();
    let stored = |slot: Slot| file["stored"][slot.key].to_string();
    let settings: Stored<Settings> = read_whole(SETTINGS, &stored(SETTINGS));
    assert!(
        settings.read().setup.twists.has(Twist::Mice) && settings.read().setup.sprint.is_some()
    );
    let records: Records = read_whole(RECORDS, &stored(RECORDS));
    assert_eq!(records.tables()[0].rules.goal(), Some(Goal::Foods(25)));
    assert!(records.tables()[0].runs()[0].paused);
    assert_eq!(
        records
            .progress()
            .stars(&Book::Challenges.stops()[0])
            .count(),
        3
    );
    let game: SavedGame = read_whole(GAME, &stored(GAME));
    assert_eq!(
        Playback::new(game.replay).last().golden_apple(),
        Some(Cell::new(6, 8))
    );
    let drafts: Drafts = read_whole(DRAFTS, &stored(DRAFTS));
    assert_eq!(drafts.known[0].sheet().unwrap().run, [Direction::Right; 5]);
}

#[test]
fn numbered_dailies_friends_shelved_games_and_typed_drafts_are_read_whole() {
    let file = include_str!("../../../../tests/fixtures/export-dailies-v1.json");
    let file: Value = serde_json::from_str(file).unwrap();
    let stored = |slot: Slot| file["stored"][slot.key].to_string();
    let (records, day): (Records, _) = (read_whole(RECORDS, &stored(RECORDS)), Day::on(20_816));
    assert_eq!(records.standing(day).medal(), Medal::Bronze);
    assert_eq!(records.friends(day)[0].score, 12);
    let shelf: Shelf = read_whole(SHELF, &stored(SHELF));
    assert!(shelf.games.known[0].late);
    let drafts: Drafts = read_whole(DRAFTS, &stored(DRAFTS));
    assert!(drafts.known[0].typed.is_some());
}
