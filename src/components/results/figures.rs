use leptos::prelude::*;
use snake_session::play::{GameSummary, ResultStats};

use super::sprints::SprintFigures;
use crate::components::friends::{MissingPlayers, Standings};
use crate::text::{clock_time, tr, tr_number};

/// The figures of a finished game.
#[component]
pub fn ResultFigures(summary: GameSummary) -> impl IntoView {
    let GameSummary { entry, is_won, .. } = summary;
    match summary.figures {
        ResultStats::Score { ghosts } => view! {
            <dl class="figures">
                <Figure label=tr("panel-score")>{tr_number(entry.score)}</Figure>
                {ghosts.map(|score| view! { <Figure label=tr("result-ghost")>{tr_number(score)}</Figure> })}
                <Figure label=tr("panel-level")>{tr_number(entry.level.into())}</Figure>
                <Figure label=tr("panel-time")>{clock_time(entry.duration_ms)}</Figure>
            </dl>
        }
        .into_any(),
        ResultStats::Time(splits) => view! { <SprintFigures entry is_won splits /> }.into_any(),
        ResultStats::Standings => view! {
            <Standings is_final=is_won />
            <MissingPlayers />
        }
        .into_any(),
    }
}

#[component]
fn Figure(label: Signal<String>, children: Children) -> impl IntoView {
    view! {
        <div>
            <dt>{label}</dt>
            <dd>{children()}</dd>
        </div>
    }
}
