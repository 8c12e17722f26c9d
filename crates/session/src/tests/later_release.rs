//! What a later release stored must survive this one.

use serde_json::{Value, json};
use snake_core::{Difficulty, Twists};

use super::browser::Browser;
use crate::setup::{Setting, Theme};
use crate::{Intent, Notice, Storage, Title};

const RECORDS: &str = include_str!("../../../../tests/fixtures/records-v1.json");
const GAME: &str = include_str!("../../../../tests/fixtures/game-v1.json");
/// The fixture's rules with the highest twist bit set.
const NEWER_RULES: &str = "AAoKLAEUAAUKgAEBAAMFAQM";

fn parsed(text: &str) -> Value {
    serde_json::from_str(text).unwrap()
}

#[test]
fn unknown_tables_runs_and_fields_stay_in_the_records() {
    let mut stored = parsed(RECORDS);
    let tables = [
        json!({ "rules": NEWER_RULES, "runs": [] }),
        json!({ "sprint": 25, "times": [1.5] }),
    ];
    stored["signed"] = json!("Ada");
    stored["data"]["stars"] = json!([3, -1]);
    stored["data"]["tables"][0]["colour"] = json!("red");
    stored["data"]["tables"][0]["runs"][0]["splits"] = json!([1, 2]);
    stored["data"]["tables"][0]["runs"][1] = json!({ "time": 9 });
    stored["data"]["tables"]
        .as_array_mut()
        .unwrap()
        .extend(tables.clone());
    let browser = Browser::new(0);
    browser.put("snake.records", &stored);

    let mut tab = browser.open("board=10x10");
    tab.send(Intent::Start).eat_to(1).send(Intent::Exit);
    assert_eq!((tab.notices(), browser.table()), (&[][..], vec![6, 1]));
    let after = browser.json("snake.records");
    for path in [
        "/signed",
        "/data/stars",
        "/data/tables/0/colour",
        "/data/tables/0/runs/0",
    ] {
        assert_eq!(after.pointer(path), stored.pointer(path), "{path}");
    }
    assert_eq!(after["data"]["tables"][0]["runs"][2], json!({ "time": 9 }));
    assert_eq!(after["data"]["tables"].as_array().unwrap()[2..], tables);
}

#[test]
fn unknown_settings_read_as_defaults_and_stay_until_they_are_changed() {
    let setup = json!({ "difficulty": "turbo", "twists": "comet", "food": "3", "goal": 25 });
    let browser = Browser::new(0);
    let data = json!({ "setup": setup, "theme": "neon", "dash": false, "hat": "top" });
    browser.put("snake.settings", json!({ "version": 1, "data": data }));

    let mut tab = browser.open("");
    let read = tab.settings().clone();
    assert_eq!(
        (read.setup.difficulty, read.setup.twists),
        (Difficulty::Normal, Twists::NONE)
    );
    assert_eq!(
        (read.setup.food.get(), read.dash, tab.notices()),
        (3, false, &[][..])
    );
    tab.set(Setting::Theme(Theme::Dark));
    let after = &browser.json("snake.settings")["data"];
    assert_eq!(
        (&after["theme"], &after["hat"]),
        (&json!("dark"), &json!("top"))
    );
    for field in ["difficulty", "twists", "food", "goal"] {
        assert_eq!(after["setup"][field], setup[field]);
    }
}

#[test]
fn each_key_has_a_version_of_its_own() {
    let newer = r#"{"version":2,"data":[]}"#;
    let browser = Browser::new(0);
    browser.put("snake.settings", newer);
    let mut tab = browser.open("board=10x10");
    tab.send(Intent::SwitchSound)
        .send(Intent::Start)
        .eat_to(2)
        .send(Intent::Exit);
    assert_eq!(
        (tab.notices(), browser.table()),
        (&[Notice::NewerData][..], vec![2])
    );
    assert_eq!(browser.get("snake.settings"), Ok(Some(newer.into())));
}

#[test]
fn a_saved_game_keeps_its_unknown_fields() {
    let mut stored = parsed(GAME);
    stored["data"]["hat"] = json!("top");
    let browser = Browser::new(0);
    browser.put("snake.game", stored);
    browser.open("").take_up();
    let after = browser.json("snake.game");
    assert!(after["data"]["id"].is_number(), "it was saved again");
    assert_eq!(after["data"]["hat"], "top");
}

#[test]
fn readable_backups_are_merged_back_and_rubbish_stays() {
    let browser = Browser::new(0);
    let mut tab = browser.open("board=10x10");
    tab.send(Intent::SwitchView)
        .send(Intent::Start)
        .eat_to(4)
        .run_to_end();
    browser.put("snake.records.backup", "{rubbish");
    browser.put("snake.records.backup2", RECORDS);
    browser.put("snake.game.backup", GAME);
    browser.put(
        "snake.settings.backup",
        r#"{"version":1,"data":{"theme":"dark"}}"#,
    );

    let tab = browser.open("");
    assert_eq!(
        (browser.table(), tab.offer()),
        (vec![6, 4, 3], Some((Title::Solo, 4)))
    );
    assert_eq!(
        (tab.settings().theme, tab.view()),
        (Theme::Dark, crate::setup::View::Isometric)
    );
    let backups: Vec<_> = browser
        .keys()
        .into_iter()
        .filter(|key| key.contains("backup"))
        .collect();
    assert_eq!(backups, ["snake.records.backup"]);
}
