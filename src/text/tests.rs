//! The files in `locales/`, against each other and against the code.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::{parser, serializer};
use regex_lite::Regex;
use snake_core::{Classic, Difficulty, Direction, Twist};
use snake_session::editor::EditorTool;
use snake_session::progress::{Campaign, Medal, WORLDS};
use snake_session::settings::{Choice, FoodSkin, Language, Skin, SteeringStyle, Theme};

type Names = BTreeSet<String>;

/// The first group of each match.
fn found(pattern: &str, text: &str) -> Names {
    let pattern = Regex::new(pattern).unwrap();
    pattern
        .captures_iter(text)
        .map(|groups| groups[1].into())
        .collect()
}

/// Each key of a language, with its placeholders.
fn messages(language: Language) -> BTreeMap<String, Names> {
    let source = fs::read_to_string(format!("locales/{}.ftl", language.id)).unwrap();
    let file = parser::parse_runtime(source.trim_start_matches('\u{feff}'));
    let mut messages = BTreeMap::new();
    for entry in file
        .map_err(|(_, errors)| (language.id, errors))
        .unwrap()
        .body
    {
        if let Entry::Message(message) = &entry {
            let key = message.id.name.to_owned();
            let text = serializer::serialize(&Resource { body: vec![entry] });
            let earlier = messages.insert(key.clone(), found(r"[{(] ?\$(\w+)", &text));
            assert_eq!(earlier, None, "{} has {key} twice", language.id);
        }
    }
    messages
}

fn files_in(folder: impl AsRef<Path>) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    let files = |path: PathBuf| {
        if path.is_dir() {
            files_in(path)
        } else {
            vec![path]
        }
    };
    paths.flat_map(files).collect()
}

fn code_in(folder: &str) -> String {
    let files = files_in(folder)
        .into_iter()
        .filter(|path| !path.ends_with("tests.rs"));
    files
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

/// The keys that the code puts together from an id or a number.
fn computed_keys() -> Names {
    fn keys<T: Choice>(choices: &[T], patterns: &[&str]) -> Vec<String> {
        let fill =
            |pattern: &&str| Vec::from_iter(choices.iter().map(|it| pattern.replace('*', it.id())));
        patterns.iter().flat_map(fill).collect()
    }
    let mut themes = Theme::ALL.to_vec();
    themes.retain(|theme| Classic::from_id(theme.id()).is_none());
    let mut all = [
        keys(Classic::ALL, &["classic-*", "classic-*-note"]),
        keys(Difficulty::ALL, &["difficulty-*"]),
        keys(
            &Direction::ALL,
            &["direction-*", "narration-way-*", "puzzle-go-*"],
        ),
        keys(EditorTool::ALL, &["tool-*", "tool-*-note"]),
        keys(FoodSkin::ALL, &["food-*"]),
        keys(Medal::ALL, &["medal-*"]),
        keys(&Medal::METALS, &["medal-earned-*", "medal-short-of-*"]),
        keys(Skin::ALL, &["skin-*"]),
        keys(SteeringStyle::ALL, &["steering-*", "steering-*-note"]),
        keys(&themes, &["theme-*"]),
        keys(Twist::ALL, &["twist-*", "twist-*-note"]),
    ]
    .concat();
    for campaign in Campaign::ALL {
        let kind = campaign.parameter();
        all.extend((1..=WORLDS).map(|number| format!("map-{kind}-group-{number}")));
        all.extend(
            campaign
                .stages()
                .iter()
                .map(|stage| format!("{kind}-title-{}", stage.number)),
        );
    }
    all.into_iter().collect()
}

#[test]
fn english_has_the_keys_that_are_used_and_no_others() {
    let key = r#""([a-z]+(?:-[a-z0-9]+)+)""#;
    let mut used = computed_keys();
    used.extend(found(
        &format!(r"(?:(?:\btr|\.get|\.format)\(\s*|\blabel_key: ){key}"),
        &code_in("src"),
    ));
    // In this folder a key is often chosen first, and looked up later.
    used.extend(found(key, &code_in("src/text").replace("of_choice(\"", "")));
    used.extend(found(
        r"<!-- (loading-[\w-]+) -->",
        include_str!("../../index.html"),
    ));

    let english = Names::from_iter(messages(Language::ENGLISH).into_keys());
    let (lacking, unused) = (&used - &english, &english - &used);
    assert!(lacking.is_empty(), "English lacks {lacking:?}");
    assert!(unused.is_empty(), "nothing uses {unused:?}");
}

#[test]
fn the_code_fills_in_the_placeholders_that_english_has() {
    let (english, code) = (messages(Language::ENGLISH), code_in("src"));
    let call =
        Regex::new(r#"(?s)(?:\btr|\.get|\.format)\(\s*"([\w-]+)"(?:,\s*&\[(.*?)\],?\s*\))?"#)
            .unwrap();
    let mut checked = 0;
    for call in call.captures_iter(&code) {
        if let Some(placeholders) = english.get(&call[1]) {
            let given = found(
                r#"\(\s*"(\w+)",\s*&?"#,
                call.get(2).map_or("", |list| list.as_str()),
            );
            assert_eq!(&given, placeholders, "{}", &call[1]);
            checked += given.len();
        }
    }
    assert!(checked > 100, "only {checked} placeholders were found");
}

#[test]
fn a_translation_has_only_keys_of_english_with_the_same_placeholders() {
    let english = messages(Language::ENGLISH);
    for &language in Language::ALL {
        for (key, placeholders) in messages(language) {
            assert_eq!(
                Some(&placeholders),
                english.get(&key),
                "{key} in {}",
                language.id
            );
        }
    }
}

#[test]
fn every_file_is_a_listed_language() {
    let listed = Language::ALL
        .iter()
        .map(|it| Path::new("locales").join(format!("{}.ftl", it.id)));
    assert_eq!(BTreeSet::from_iter(files_in("locales")), listed.collect());
}
