//! Converts what earlier releases stored to today's form. Storage, backups and imported files all
//! come through here, so the rest of the code knows only that form.
//!
//! Each function takes any JSON. What it cannot convert is found unreadable afterwards.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use snake_core::{Edition, Replay};

use super::{RECENT_RUNS, RunId};
use crate::platform::{DAY_MS, from_value};
use crate::progress::{DailyDate, MedalTargets};
use crate::settings::relaxed_rules;

/// The longest streak that is believed: a century.
const LONGEST_STREAK: u32 = 36_525;
/// The most days of the first series whose medals are worked out. It was offered for fewer days,
/// and each day's medals take a bot's game.
const MOST_FIRST_SERIES_DAYS: usize = 60;

/// Converts nothing, for a format that has only gained optional fields.
pub fn nothing(_: &mut Value) {}

/// Converts records of version 1 or 2: runs may lack ids, the two series of dailies were kept
/// apart, and the days played were not counted.
pub fn records(records: &mut Value) {
    for table in items(records, "tables") {
        items(table, "runs").for_each(give_run_an_id);
    }
    let (recent, dailies) = (recent_runs(records), dailies(records));
    set(records, "recent", recent);
    set(records, "dailies", dailies);
    let days = days_played(records);
    set(records, "days_played", days);
}

/// Converts a saved game of version 1 or 2, whose mode had to be told from the fields that it had.
pub fn game(game: &mut Value) {
    let Some(replay) = replay_in(&game["replay"]) else {
        return;
    };
    if game["id"].is_null() {
        set(game, "id", json!(RunId::from(u128::from(replay.seed()))));
    }
    let mode = mode_of(game, &replay);
    set(game, "mode", mode);
}

/// Converts version 1 of `snake.games`, which held saved games of version 1 or 2.
pub fn other_games(others: &mut Value) {
    items(others, "games").for_each(game);
}

fn mode_of(game: &Value, replay: &Replay) -> Value {
    let ghost = replay_in(&game["ghost"]);
    let code = |ghost: Option<Replay>| ghost.map(|ghost| ghost.encode()).unwrap_or_default();
    if let Some(index) = number(&game["daily"]) {
        let day = Edition::of(replay).map_or(DailyDate::of_first_series(index), |edition| {
            DailyDate::on(edition.day())
        });
        let local_day = (game["late"] != true).then(|| number(&game["local_day"]).unwrap_or(index));
        json!({ "daily": { "day": day, "local_day": local_day, "ghost": code(ghost) } })
    } else if replay.challenge().is_some() {
        // The name on a challenge's run stood for its author.
        let credited = ghost.map(|ghost| ghost.clone().with_author(ghost.name()));
        json!({ "challenge": { "ghost": code(credited) } })
    } else if ghost.is_some() {
        json!({ "race": { "ghost": code(ghost) } })
    } else if game["party"].is_object() {
        json!({ "party": game["party"] })
    } else if *replay.rules() == relaxed_rules() {
        json!("relaxed")
    } else if game["watched"] == true {
        json!("watch")
    } else {
        json!("solo")
    }
}

/// Derives an id from the run itself, so that one run in storage and in a file gets the same.
fn give_run_an_id(run: &mut Value) {
    if run["id"].is_null() {
        let facts = ["at", "score", "duration_ms"].map(|name| run[name].as_u64().unwrap_or(0));
        set(run, "id", json!(RunId::derived_from(&facts)));
    }
}

/// Joins the two lists of scores and ids. A score with no id is told by how often it has come.
fn recent_runs(records: &Value) -> Value {
    let Some(scores) = records["recent"].as_array() else {
        return Value::Null;
    };
    let latest = scores
        .iter()
        .enumerate()
        .skip(scores.len().saturating_sub(RECENT_RUNS));
    let run = |(index, score): (usize, &Value)| {
        let repeats = scores[..index]
            .iter()
            .filter(|earlier| *earlier == score)
            .count();
        let derived = json!(RunId::derived_from(&[
            score.as_u64().unwrap_or(0),
            repeats as u64
        ]));
        let id = Some(&records["recent_ids"][index]).filter(|id| !id.is_null());
        json!({ "id": id.unwrap_or(&derived), "score": score })
    };
    latest.map(run).collect()
}

fn dailies(records: &Value) -> Value {
    let (old, last) = (&records["dailies"], &records["daily"]);
    let [mut days, mut local_days] = ["days", "local_days"]
        .map(|name| from_value::<BTreeSet<u32>>(&old[name]).unwrap_or_default());
    let mut first_series = old["bests"].as_object().cloned().unwrap_or_default();

    // The first release kept only the latest daily, with the length of its streak.
    if let Some(day) = number(&last["day"]) {
        if !days.contains(&day) {
            let streak = number(&last["streak"])
                .unwrap_or(1)
                .clamp(1, LONGEST_STREAK);
            days.extend(day.saturating_sub(streak - 1)..=day);
            local_days.extend(day.saturating_sub(streak - 1)..=day);
        }
        let known = first_series.entry(day.to_string()).or_insert(Value::Null);
        if number(&last["best"]["score"]) > number(&known["score"]) {
            known.clone_from(&last["best"]);
        }
    }

    let of_first_series = |(age, (index, mut best)): (usize, (u32, Value))| {
        let day = DailyDate::of_first_series(index);
        let targets = if age < MOST_FIRST_SERIES_DAYS {
            day.targets()
        } else {
            MedalTargets([u32::MAX; 3])
        };
        let on_time = number(&best["score"]).filter(|_| days.contains(&index));
        give_run_an_id(&mut best);
        json!({ "day": day, "best": best, "marks": targets, "tries": [], "on_time": on_time })
    };
    let numbered = |(index, mut result): (u32, Value)| {
        set(&mut result, "day", json!(DailyDate::on(index)));
        result
    };
    let first_series = by_day(&first_series.into())
        .into_iter()
        .rev()
        .enumerate()
        .map(of_first_series);
    let results: Value = first_series
        .chain(by_day(&old["editions"]).into_iter().map(numbered))
        .collect();
    let friends = old["friends"].as_object().cloned().unwrap_or_default();
    json!({ "results": results, "days": days, "local_days": local_days, "friends": friends })
}

/// The days of the streak, and those of the runs that are still in a table.
fn days_played(records: &mut Value) -> Value {
    let mut days = from_value::<BTreeSet<u32>>(&records["dailies"]["days"]).unwrap_or_default();
    for run in items(records, "tables").flat_map(|table| items(table, "runs")) {
        days.extend(run["at"].as_u64().map(|at| (at / DAY_MS) as u32));
    }
    json!(days)
}

/// The entries of an object whose keys are days, the earliest first.
fn by_day(map: &Value) -> Vec<(u32, Value)> {
    let entries = map.as_object().into_iter().flatten();
    let mut days =
        Vec::from_iter(entries.filter_map(|(day, value)| Some((day.parse().ok()?, value.clone()))));
    days.sort_by_cached_key(|&(day, _)| i64::from(day));
    days
}

fn items<'a>(object: &'a mut Value, name: &str) -> impl Iterator<Item = &'a mut Value> {
    object
        .get_mut(name)
        .and_then(Value::as_array_mut)
        .into_iter()
        .flatten()
}

/// Sets a field if `object` is an object. Indexing would panic on anything else.
fn set(object: &mut Value, name: &str, value: Value) {
    if let Some(fields) = object.as_object_mut() {
        fields.insert(name.into(), value);
    }
}

fn number(value: &Value) -> Option<u32> {
    value.as_u64()?.try_into().ok()
}

fn replay_in(code: &Value) -> Option<Replay> {
    Replay::decode(code.as_str()?).ok()
}
