use leptos::prelude::*;
use snake_session::store::ScoreTable;

use super::runs::BestRuns;
use crate::components::ui::LiveText;
use crate::state::{RecordsContext, use_records};
use crate::text::{exact_time, tr_number, tr_with};

/// The best result under each set of rules, the latest first. A press unfolds its ten best runs.
#[component]
pub fn BestScores(title: Signal<String>, are_timed: bool) -> impl IntoView {
    let RecordsContext { records, .. } = use_records();
    let tables = Memo::new(move |_| {
        let is_listed = |table: &&ScoreTable| table.rules.goal().is_some() == are_timed;
        Vec::from_iter(records.read().tables().iter().filter(is_listed).cloned())
    });

    view! {
        <section class="bests" hidden=move || tables.read().is_empty()>
            <h3>{title}</h3>
            {move || tables.get().into_iter().map(|table| view! { <Best table /> }).collect_view()}
        </section>
    }
}

#[component]
fn Best(table: ScoreTable) -> impl IntoView {
    let (is_open, set_open) = signal(false);
    let rules = table.rules;
    let best = table.runs().first().map(|run| match rules.goal() {
        Some(_) => exact_time(run.duration_ms).into(),
        None => tr_number(run.score),
    });

    view! {
        <button
            type="button"
            class="row"
            aria-expanded=move || is_open.get().to_string()
            on:click=move |_| set_open.set(!is_open.get())
        >
            <span><LiveText text=tr_with(move |t| t.rules_name(&rules)) /></span>
            <b>{best}</b>
        </button>
        <Show when=move || is_open.get()>
            <BestRuns table=table.clone() />
        </Show>
    }
}
