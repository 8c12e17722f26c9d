use leptos::prelude::*;
use snake_session::{Figures, Summary};

use crate::components::friends::{Absentees, Standings};
use crate::components::sprints::SprintFigures;
use crate::text::{clock_time, tr};

/// What a game came to.
#[component]
pub fn ResultFigures(summary: Summary) -> impl IntoView {
    let Summary { entry, is_won, .. } = summary;
    match summary.figures {
        Figures::Score { ghosts } => view! {
            <dl class="figures">
                <Figure label=tr(|t| t.score)>{entry.score}</Figure>
                {ghosts.map(|score| view! { <Figure label=tr(|t| t.ghost)>{score}</Figure> })}
                <Figure label=tr(|t| t.level)>{entry.level}</Figure>
                <Figure label=tr(|t| t.time)>{clock_time(entry.duration_ms)}</Figure>
            </dl>
        }
        .into_any(),
        Figures::Time(splits) => view! { <SprintFigures entry is_won splits /> }.into_any(),
        Figures::Standings => view! {
            <Standings is_final=is_won />
            <Absentees />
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
