//! The best runs for each set of rules, and how the latest games went.

use leptos::prelude::*;
use snake_session::store::{Entry, Table};

use super::results::{ReplayButtons, TodaysDaily};
use super::ui::{Item, Select};
use crate::platform::time;
use crate::state::{Library, Scene};
use crate::text::{clock_time, exact_time, tr, tr_with, use_text};

#[component]
pub fn RecordTables() -> impl IntoView {
    let (Library { records, .. }, scene) = (expect_context(), expect_context::<Scene>());
    let text = use_text();
    let (wanted, set_wanted) = signal(scene.rules.read_untracked().key());
    let table = Memo::new(move |_| {
        let records = records.get();
        let mut tables = records.tables().iter();
        let found = tables.find(|table| table.rules.key() == *wanted.read());
        found.or(records.tables().first()).cloned()
    });
    let items = move || {
        let item =
            |table: &Table| Item::new(table.rules.key(), text.get().rules_name(&table.rules));
        records.read().tables().iter().map(item).collect::<Vec<_>>()
    };

    view! {
        <Show
            when=move || table.read().is_some()
            fallback=|| view! { <p class="hint">{tr(|t| t.no_records)}</p> }
        >
            <Select
                label=tr(|t| t.rules)
                items
                value=move || table.get().map(|it| it.rules.key()).unwrap_or_default()
                on_change=move |key| set_wanted.set(key)
            />
            {move || table.get().map(|table| view! { <BestRuns table /> })}
        </Show>
        <TodaysDaily />
        <Show when=move || !records.read().recent().is_empty()>
            <RecentScores />
        </Show>
    }
}

#[component]
fn BestRuns(table: Table) -> impl IntoView {
    let is_timed = table.rules.goal().is_some();
    let row = move |(rank, entry): (u32, &Entry)| {
        let (at, ms, paused) = (entry.at, entry.duration_ms, entry.paused);
        let figures = match is_timed {
            true => vec![exact_time(ms), entry.score.to_string()],
            false => vec![
                entry.score.to_string(),
                entry.level.to_string(),
                clock_time(ms),
            ],
        };
        view! {
            <tr>
                <td prop:textContent=rank />
                {figures.into_iter().map(|it| view! { <td prop:textContent=it /> }).collect_view()}
                {is_timed
                    .then(|| view! { <td>{paused.then(|| tr(|t| t.challenges.was_paused))}</td> })}
                <td prop:textContent=tr_with(move |t| time::local_date(at, t.tag)) />
                <td>
                    <ReplayButtons code=entry.replay.clone() />
                </td>
            </tr>
        }
    };
    view! {
        <table>
            <thead>
                <tr>
                    <th scope="col">"#"</th>
                    <th scope="col">{tr_with(move |t| if is_timed { t.time } else { t.score })}</th>
                    <th scope="col">
                        {tr_with(move |t| if is_timed { t.score } else { t.level })}
                    </th>
                    <th scope="col">{tr_with(move |t| if is_timed { t.pause } else { t.time })}</th>
                    <th scope="col">{tr(|t| t.date)}</th>
                    <th scope="col">{tr(|t| t.replay)}</th>
                </tr>
            </thead>
            <tbody>{(1..).zip(table.runs()).map(row).collect_view()}</tbody>
        </table>
    }
}

#[component]
fn RecentScores() -> impl IntoView {
    let Library { records, .. } = expect_context();
    let bars = move || {
        let recent = records.read().recent().to_vec();
        let top = recent.iter().copied().fold(1, u32::max);
        let bar = |score| view! { <li style=format!("--score:{score};--top:{top}")>{score}</li> };
        recent.into_iter().map(bar).collect_view()
    };
    view! {
        <h3>{tr(|t| t.recent_scores)}</h3>
        <ol class="chart">{bars}</ol>
    }
}
