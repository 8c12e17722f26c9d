use leptos::prelude::*;

use crate::components::ui::{Select, ToolButton, icon, options};
use crate::platform::time;
use crate::play::{Mode, Play};
use crate::reactive::{When, context, derive, each};
use crate::store::Entry;
use crate::text::{clock_time, compose, language, tr};

/// The best runs for each set of rules, and how the latest games went.
#[component]
pub fn RecordTables() -> impl IntoView {
    let play = context::<&Play>();
    let records = &play.store.records;
    let wanted = RwSignal::new(play.scene.rules.read_untracked().key());
    let table = move || {
        let tables = &records.read().tables;
        tables
            .iter()
            .find(|table| table.rules.key() == wanted.get())
            .or(tables.first())
            .cloned()
    };
    let names = options(move |t| {
        records
            .read()
            .tables
            .iter()
            .map(|it| (it.rules.key(), t.rules_name(&it.rules)))
            .collect()
    });
    let value = derive(move || table().map(|table| table.rules.key()).unwrap_or_default());
    let rows = move || {
        let runs = table().map(|table| table.runs).unwrap_or_default();
        (1..)
            .zip(runs)
            .map(|(rank, entry)| view! { <Row rank entry /> })
    };
    let today = time::today();
    let daily = move || {
        let best = records.read().daily_best(today)?.clone();
        let standing = compose(move |t| {
            format!(
                "{} · {}",
                t.daily,
                (t.daily_standing)(best.score, records.read().streak(today))
            )
        });
        Some(view! {
            <div class="row">
                <span>{standing}</span>
                <ReplayButtons code=best.replay />
            </div>
        })
    };
    let heading = |label: Signal<String>| view! { <th scope="col">{label}</th> };

    view! {
        <p class="hint" hidden=derive(move || table().is_some())>
            {tr(|t| t.no_records)}
        </p>
        <When is=move || table().is_some()>
            <Select
                label=tr(|t| t.rules)
                options=names.clone()
                value
                on_change=Callback::new(move |key| wanted.set(key))
            />
            <table>
                <thead>
                    <tr>
                        {[
                            tr(|_| "#"),
                            tr(|t| t.score),
                            tr(|t| t.level),
                            tr(|t| t.time),
                            tr(|t| t.date),
                            tr(|t| t.replay),
                        ]
                            .map(heading)}
                    </tr>
                </thead>
                <tbody>{each(rows)}</tbody>
            </table>
        </When>
        {each(daily)}
        <When is=move || !records.read().recent.is_empty()>
            <RecentScores />
        </When>
    }
}

#[component]
fn Row(rank: u32, entry: Entry) -> impl IntoView {
    let date = time::local_date(entry.at, language().get_untracked().tag());
    let cells = [
        rank.to_string(),
        entry.score.to_string(),
        entry.level.to_string(),
        clock_time(entry.duration_ms),
        date,
    ];
    view! {
        <tr>
            {cells.map(|cell| view! { <td>{cell}</td> })} <td>
                <ReplayButtons code=entry.replay />
            </td>
        </tr>
    }
}

#[component]
fn ReplayButtons(code: String) -> impl IntoView {
    let play = context::<&Play>();
    let is_dropped = code.is_empty();
    let code = Signal::stored(code);
    view! {
        <div class="toolbar" hidden=is_dropped>
            <ToolButton
                label=tr(|t| t.watch_replay)
                icon=icon::EYE
                on_press=move || play.start_from_code(&code.get(), Mode::Replay)
            />
            <ToolButton
                label=tr(|t| t.race)
                icon=icon::FLAG
                on_press=move || play.start_from_code(&code.get(), Mode::Race)
            />
        </div>
    }
}

#[component]
fn RecentScores() -> impl IntoView {
    let records = &context::<&Play>().store.records;
    let bars = move || {
        let recent = records.read().recent.clone();
        let top = recent.iter().copied().fold(1, u32::max);
        let bar = move |score: u32| {
            let style = format!("--score:{score};--top:{top}");
            view! { <li style=style>{score.to_string()}</li> }
        };
        recent.into_iter().map(bar)
    };
    view! {
        <h3>{tr(|t| t.recent_scores)}</h3>
        <ol class="chart">{each(bars)}</ol>
    }
}
