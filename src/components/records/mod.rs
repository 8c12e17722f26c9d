//! The records dialog: the player's bests, medals and recent scores.
//!
//! May use: `daily`, `medals`, `results`, `ui`.

mod bests;
mod calendar;
mod runs;

use leptos::either::Either;
use leptos::prelude::*;
use snake_session::platform::WallTime;
use snake_session::progress::{Campaign, DailyDate, Medal};

use crate::components::daily::{DayPanel, PuzzlePanel, use_now};
use crate::components::medals::MedalDisc;
use crate::components::ui::{LiveText, ScrolledIntoView};
use crate::state::{RecordsContext, use_records};
use crate::text::tr;
use bests::BestScores;
use calendar::Calendar;

/// The fewest recent scores for which a chart is drawn.
const FEWEST_BARS: usize = 3;

#[component]
pub fn RecordsDialog() -> impl IntoView {
    let RecordsContext { records, .. } = use_records();
    let has_chart = move || records.read().recent().len() >= FEWEST_BARS;

    view! {
        <Totals />
        <Dailies />
        <Show when=move || records.read().is_empty()>
            <p class="hint">{tr("records-none")}</p>
        </Show>
        <BestScores title=tr("records-best-scores") are_timed=false />
        <BestScores title=tr("records-sprint-times") are_timed=true />
        <Show when=has_chart>
            <RecentScores />
        </Show>
    }
}

/// A day's game and puzzle, beside a calendar.
/// "Daily" shows this alone, and the records among more.
#[component]
pub fn Dailies() -> impl IntoView {
    let RecordsContext { shown_day, .. } = use_records();
    let now = use_now();
    let today = Memo::new(move |_| now.get().day());
    let day = move || match shown_day.get() {
        // On a phone it lies above the calendar.
        Some(day) => Either::Left(view! { <ScrolledIntoView><Day day now /></ScrolledIntoView> }),
        None => Either::Right(view! { <Day day=today.get() now /> }),
    };
    view! { <div class="columns dailies">{day} <Calendar today /></div> }
}

/// One day's game and puzzle.
#[component]
fn Day(day: u32, now: ReadSignal<WallTime>) -> impl IntoView {
    view! {
        <div class="day">
            <DayPanel day=DailyDate::on(day) now />
            <PuzzlePanel day now />
        </div>
    }
}

/// The panel of a single daily, which a friend's shared result opens.
#[component]
pub fn ShownDay() -> impl IntoView {
    let RecordsContext { shown_day, .. } = use_records();
    let now = use_now();
    move || {
        shown_day
            .get()
            .map(|day| view! { <DayPanel day=DailyDate::on(day) now /> })
    }
}

#[component]
fn Totals() -> impl IntoView {
    let RecordsContext { records, .. } = use_records();
    let stars = move || {
        format!(
            "{} / {}",
            records.read().progress().total(),
            Campaign::ALL
                .map(|campaign| 3 * campaign.stages().len())
                .iter()
                .sum::<usize>()
        )
    };
    let medals = move |medal: Medal| {
        let count = move || {
            records
                .read()
                .medals()
                .filter(|&earned| earned == medal)
                .count()
        };
        view! {
            <p>
                <MedalDisc medal />
                <b><LiveText text=move || count().to_string() /></b>
            </p>
        }
    };

    view! {
        <div class="totals">
            {Medal::METALS.into_iter().rev().map(medals).collect_view()}
            <p>
                <i class="star" role="img" aria-label=tr("records-stars")>
                    "★"
                </i>
                <b><LiveText text=stars /></b>
            </p>
        </div>
    }
}

#[component]
fn RecentScores() -> impl IntoView {
    let RecordsContext { records, .. } = use_records();
    let bars = move || {
        let recent = records.read().recent();
        let top = recent.iter().copied().fold(1, u32::max);
        let bar = |score| view! { <li style=format!("--score:{score};--top:{top}")>{score}</li> };
        recent.into_iter().map(bar).collect_view()
    };
    view! {
        <h3>{tr("records-recent-scores")}</h3>
        <ol class="chart">{bars}</ol>
    }
}
