//! The lowest version of each format that can express a value, which is the one that is written.
//!
//! Version 2 is version 1 with Brisk or a twist after zen, wherever the first release would take
//! that for damage.

use serde_json::Value;
use snake_core::{Difficulty, Replay, Rules, Twist, Twists};

use super::Table;
use crate::choice::Spelled;

pub fn of_settings(data: &Value) -> u32 {
    let setup = &data["setup"];
    let twists = setup["twists"]
        .as_str()
        .and_then(Twists::read)
        .unwrap_or_default();
    let has_later_twist = twists.iter().any(|twist| twist as u32 > Twist::Zen as u32);
    if setup["difficulty"] == Difficulty::Brisk.id() || has_later_twist {
        2
    } else {
        1
    }
}

pub fn of_records(data: &Value) -> u32 {
    let tables = data["tables"].as_array().into_iter().flatten();
    let rules = tables.filter_map(|table| Rules::from_key(table["rules"].as_str()?));
    rules.map(of_rules).max().unwrap_or(1)
}

/// The same, for records that are not JSON yet.
pub fn of_tables(tables: &[Table]) -> u32 {
    let versions = tables.iter().map(|table| of_rules(table.rules));
    versions.max().unwrap_or(1)
}

pub fn of_game(data: &Value) -> u32 {
    let replay = Replay::decode(data["replay"].as_str().unwrap_or_default());
    replay.map_or(1, |replay| of_rules(*replay.rules()))
}

/// Outside a classic, the first release reads Brisk as a custom pace.
fn of_rules(rules: Rules) -> u32 {
    let is_brisk_classic =
        rules.classic().is_some() && rules.difficulty() == Some(Difficulty::Brisk);
    if is_brisk_classic {
        2
    } else {
        rules.version().into()
    }
}
