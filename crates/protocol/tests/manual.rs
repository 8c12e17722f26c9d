//! The examples in the manual are the golden form of the wire format.

use serde::Serialize;
use serde::de::DeserializeOwned;
use snake_protocol::limits::{MESSAGE_BYTES, NAME_CHARS};
use snake_protocol::{CloseReason, FromPad, FromScreen, Pad, Seat, ToPad, ToScreen};

const MANUAL: &str = include_str!("../../../docs/protocol.md");

/// The first cell of each row of the table with this header, in this section.
fn examples(section: &str, header: &str) -> Vec<&'static str> {
    MANUAL
        .lines()
        .skip_while(|line| *line != section)
        .skip_while(|line| !line.starts_with(header))
        .skip(2)
        .map_while(|row| row.split('`').nth(1))
        .collect()
}

fn assert_round_trips<M: Serialize + DeserializeOwned>(examples: Vec<&str>) {
    assert!(examples.len() >= 5);
    for example in examples {
        let written = serde_json::from_str::<M>(example).and_then(|m| serde_json::to_string(&m));
        assert_eq!(written.ok().as_deref(), Some(example));
    }
}

#[test]
fn every_example_reads_and_writes_back_unchanged() {
    assert_round_trips::<FromScreen>(examples("## Screen", "| Sends"));
    assert_round_trips::<ToScreen>(examples("## Screen", "| Receives"));
    assert_round_trips::<FromPad>(examples("## Pad", "| Sends"));
    assert_round_trips::<ToPad>(examples("## Pad", "| Receives"));
}

#[test]
fn every_close_reason_is_listed_and_fits_a_close_frame() {
    let reasons: Vec<_> = (0..=u16::MAX).filter_map(CloseReason::from_code).collect();
    assert_eq!(reasons.len(), MANUAL.matches("\n| 40").count());
    for reason in reasons {
        let retry = if reason.should_retry() { "yes" } else { "no" };
        let row = format!("| {} | {reason} | {retry} |", reason.code());
        assert!(MANUAL.contains(&row), "{row}");
        assert!(reason.text().len() <= 123);
    }
}

#[test]
fn there_is_no_fifth_seat() {
    assert!(serde_json::from_str::<FromScreen>(r#"{"remove":4}"#).is_err());
}

#[test]
fn the_longest_message_is_well_within_the_limit() {
    let pad = |seat| Pad {
        seat,
        token: [0; 16].into(),
        name: "🐍".repeat(NAME_CHARS),
        simple: false,
        connected: false,
    };
    let host = FromScreen::Host {
        secret: [0; 16].into(),
        pads: Seat::ALL.map(pad).into(),
        locked: false,
    };
    assert!(serde_json::to_string(&host).unwrap().len() < MESSAGE_BYTES / 2);
}
