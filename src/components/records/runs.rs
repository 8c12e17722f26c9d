use leptos::prelude::*;
use snake_session::store::{RunRecord, ScoreTable};

use crate::components::results::ReplayButtons;

use crate::text::{clock_time, exact_time, tr, tr_number, tr_with};

/// The ten best runs under one set of rules.
#[component]
pub fn BestRuns(table: ScoreTable) -> impl IntoView {
    let is_timed = table.rules.goal().is_some();
    let row = move |(rank, entry): (u32, &RunRecord)| {
        let (at, ms) = (entry.at, entry.duration_ms);
        let figures = match is_timed {
            true => vec![exact_time(ms).into(), tr_number(entry.score)],
            false => vec![
                tr_number(entry.score),
                tr_number(entry.level.into()),
                clock_time(ms).into(),
            ],
        };
        view! {
            <tr>
                <td>{tr_number(rank)}</td>
                {figures.into_iter().map(|figure| view! { <td>{figure}</td> }).collect_view()}
                <td class="date">
                    {tr_with(move |t| t.locale.date(at))}
                    {entry.paused.then(|| {
                        view! { <small>{tr("sprint-was-paused")}</small> }
                    })}
                </td>
                <td>
                    <ReplayButtons code=entry.replay.clone() />
                </td>
            </tr>
        }
    };
    let headings = match is_timed {
        true => vec![tr("panel-time"), tr("panel-score")],
        false => vec![tr("panel-score"), tr("panel-level"), tr("panel-time")],
    };

    view! {
        <table>
            <thead>
                <tr>
                    <th scope="col">"#"</th>
                    {headings
                        .into_iter()
                        .map(|heading| view! { <th scope="col">{heading}</th> })
                        .collect_view()}
                    <th scope="col">{tr("records-date")}</th>
                    <th scope="col">{tr("replay-title")}</th>
                </tr>
            </thead>
            <tbody>{(1..).zip(table.runs()).map(row).collect_view()}</tbody>
        </table>
    }
}
