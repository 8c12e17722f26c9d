use snake_core::{Difficulty, Rules, Size};

use super::slot::{Failure, parse};
use super::{Entry, Finished, Records};

fn rules(difficulty: Difficulty) -> Rules {
    Rules::new(Size::MEDIUM, difficulty.pace())
}

fn entry(score: u32, at: u64) -> Entry {
    Entry {
        score,
        level: 1,
        duration_ms: 1000,
        at,
        replay: "replay".into(),
    }
}

#[test]
fn each_set_of_rules_keeps_its_own_ten_best() {
    let mut records = Records::default();
    for score in [5, 12, 1, 7, 3, 9, 11, 2, 8, 4, 10, 6] {
        records.add(Finished::Solo(rules(Difficulty::Easy), entry(score, 0)));
    }
    records.add(Finished::Solo(rules(Difficulty::Hard), entry(2, 0)));
    let scores: Vec<Vec<u32>> = records
        .tables
        .iter()
        .map(|table| table.runs.iter().map(|run| run.score).collect())
        .collect();
    assert_eq!(scores, [vec![2], vec![12, 11, 10, 9, 8, 7, 6, 5, 4, 3]]);
}

#[test]
fn the_streak_counts_days_in_a_row() {
    let mut records = Records::default();
    for (day, score) in [(7, 1), (10, 1), (11, 9), (11, 4), (10, 50)] {
        records.add(Finished::Daily(day, entry(score, 0)));
    }
    assert_eq!([11, 12, 13].map(|today| records.streak(today)), [2, 2, 0]);
    assert_eq!(
        [11, 12].map(|day| records.daily_best(day).map(|best| best.score)),
        [Some(9), None]
    );
}

#[test]
fn the_oldest_replays_go_first_and_scores_stay() {
    let mut records = Records::default();
    for (score, at) in [(3, 20), (2, 10), (1, 30)] {
        records.add(Finished::Solo(rules(Difficulty::Easy), entry(score, at)));
    }
    assert!(records.shed_replays());
    let kept: Vec<bool> = records.tables[0]
        .runs
        .iter()
        .map(|run| !run.replay.is_empty())
        .collect();
    assert_eq!(kept, [true, false, true]);
    assert_eq!(
        [(); 3].map(|()| records.shed_replays()),
        [true, true, false]
    );
    assert_eq!(records.tables[0].runs.len(), 3);
}

#[test]
fn rubbish_and_newer_data_are_told_apart() {
    for rubbish in [
        "",
        "{",
        "[]",
        "null",
        r#"{"version":0}"#,
        r#"{"version":1,"data":7}"#,
    ] {
        assert_eq!(
            parse::<Records>(rubbish),
            Err(Failure::Unreadable),
            "{rubbish}"
        );
    }
    assert_eq!(
        parse::<Records>(r#"{"version":2,"other":[1.5]}"#),
        Err(Failure::Newer)
    );
}
