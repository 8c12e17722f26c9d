//! The share text for a day's best.

use leptos::prelude::*;
use snake_core::Twist;
use snake_session::platform::WallTime;
use snake_session::progress::{DailyDate, Medal, iso_date};
use snake_session::route::ReplayLink;

use crate::components::results::use_signed_link;
use crate::platform::address;
use crate::state::{RecordsContext, use_records};
use crate::text::tr_with;

#[derive(Clone, Copy)]
pub struct ShareText {
    /// The summary line, such as `Snake #29 🧱 🥈 47 · try 3 · 🔥5`.
    pub line: Signal<String>,
    pub link: Signal<String>,
}

impl ShareText {
    pub fn new(day: DailyDate, now: ReadSignal<WallTime>) -> Self {
        let RecordsContext { records, .. } = use_records();
        let standing = records.read_untracked().standing(day);
        let link = match standing
            .best
            .as_ref()
            .filter(|best| !best.replay.is_empty())
        {
            Some(best) => use_signed_link(ReplayLink::Beat, &best.replay, true),
            // Its replay was dropped to make room.
            None => format!("{}?daily={}", address::page(), iso_date(day.index)).into(),
        };
        let twists = String::from_iter(day.deal().0.twists().iter().map(emoji));
        let line = tr_with(move |t| {
            let (medal, score) = (medal_emoji(standing.medal()), standing.score());
            let mut parts = vec![format!(
                "{} {} {twists} {medal}{score}",
                t.get("page-title"),
                t.day_number(day)
            )];
            parts.extend(
                standing
                    .best_try
                    .map(|number| t.format("share-try", &[("number", &number)])),
            );
            match records.read().streak(now.get()) {
                _ if standing.is_late => parts.push(t.get("daily-late")),
                _ if !day.is_current(now.get()) => {}
                0 => {}
                streak => parts.push(format!("🔥{streak}")),
            }
            parts.join(" · ")
        });
        Self { line, link }
    }

    pub fn message(self) -> Signal<String> {
        Signal::derive(move || format!("{} {}", self.line.get(), self.link.get()))
    }
}

fn medal_emoji(medal: Medal) -> &'static str {
    match medal {
        Medal::None => "",
        Medal::Bronze => "🥉 ",
        Medal::Silver => "🥈 ",
        Medal::Gold => "🥇 ",
    }
}

fn emoji(twist: Twist) -> char {
    match twist {
        Twist::Wrap => '🔁',
        Twist::Maze => '🏰',
        Twist::Bricks => '🧱',
        Twist::Portals => '🌀',
        Twist::Bonus => '⭐',
        Twist::Flip => '🔄',
        Twist::Lace => '🌉',
        Twist::Mice => '🐭',
        Twist::Lantern => '🏮',
        Twist::Keys => '🔑',
        Twist::Crates => '📦',
        Twist::Rot => '🍂',
        Twist::Lasso => '🤠',
        Twist::Drill => '🔨',
        Twist::Bank => '🏦',
        _ => '🐍',
    }
}
