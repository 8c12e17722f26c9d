//! A sprint's time, and its splits.

use leptos::prelude::*;
use snake_session::play::SplitTime;
use snake_session::store::RunRecord;

use crate::components::ui::LiveText;
use crate::text::{exact_time, time_gap, tr, tr_with};

/// A sprint's time, with its splits.
#[component]
pub fn SprintFigures(entry: RunRecord, is_won: bool, splits: Vec<SplitTime>) -> impl IntoView {
    let ms = entry.duration_ms;
    let split = |SplitTime { foods, ms, gap_ms }| {
        view! {
            <li>
                <small>{foods}</small>
                {tr_with(move |t| t.format("sprint-seconds", &[("seconds", &(f64::from(ms / 10) / 100.0))]))}
                <TimeGap ms=gap_ms />
            </li>
        }
    };
    view! {
        <p class="final-time" hidden=!is_won>
            <b data-time=is_won.then_some(ms)>{exact_time(ms)}</b>
            <small hidden=!entry.paused>{tr("sprint-was-paused")}</small>
        </p>
        <ol class="splits" aria-label=tr("sprint-splits")>
            {splits.into_iter().map(split).collect_view()}
        </ol>
    }
}

/// A time gap, which shows ahead or behind by its sign and its arrow as well as its colour.
#[component]
pub fn TimeGap(#[prop(into)] ms: Signal<Option<i64>>) -> impl IntoView {
    view! {
        <span class="gap" class:behind=move || { ms.get() > Some(0) }>
            <LiveText text=move || ms.get().map(time_gap).unwrap_or_default() />
        </span>
    }
}
