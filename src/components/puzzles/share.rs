use std::sync::Arc;

use leptos::prelude::*;
use snake_session::progress::{Stage, puzzle_number};
use snake_session::route::ReplayLink;
use snake_session::store::SolvedPuzzle;

use crate::components::results::{ShareButton, use_signed_link};
use crate::platform::address;
use crate::state::{GameContext, RecordsContext, use_game, use_records};
use crate::text::{tr, tr_with};

/// Shares a solved puzzle as "Can you do it in 19?", with a link that holds no move.
#[component]
pub fn PuzzleShare(
    stage: Option<&'static Stage>,
    code: Arc<str>,
    steps: u32,
    /// An extra button to show with the share button.
    children: Children,
) -> impl IntoView {
    let GameContext { title, .. } = use_game();
    let link = match stage {
        Some(stage) => Signal::stored(address::of_stage(stage)),
        None => use_signed_link(ReplayLink::Challenge, &code, false),
    };
    let text = tr_with(move |t| {
        format!(
            "{} {}",
            t.format(
                "share-puzzle",
                &[("title", &t.title(&title.get())), ("steps", &steps)]
            ),
            link.get()
        )
    });

    view! {
        <div class="tabs">
            {children()} <ShareButton copy_label=tr("button-copy-link") text is_signed=false />
        </div>
    }
}

/// Shares the best win of a daily puzzle as "Snake puzzle #31 ⭐⭐⭐ 18/18", with a link to its day.
#[component]
pub fn DailyPuzzleShare(day: u32) -> impl IntoView {
    let RecordsContext { records, .. } = use_records();
    let text = tr_with(move |t| {
        let Some(SolvedPuzzle {
            stars, steps, par, ..
        }) = records.read().daily_puzzles().on(day)
        else {
            return String::new();
        };
        let (name, stars) = (
            t.format(
                "share-daily-puzzle",
                &[("number", &puzzle_number(day).to_string())],
            ),
            "⭐".repeat(stars.count() as usize),
        );
        format!(
            "{name} {stars} {steps}/{par} {}",
            address::of_daily_puzzle(day)
        )
    });
    view! { <ShareButton copy_label=tr("button-copy-result") text is_signed=false /> }
}
