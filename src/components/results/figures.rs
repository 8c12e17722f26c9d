use leptos::prelude::*;

use crate::text::{clock_time, tr};

/// What a solo game came to.
#[component]
pub fn Figures(
    score: u32,
    level: u8,
    duration_ms: u32,
    /// In a race.
    ghosts_score: Option<u32>,
) -> impl IntoView {
    view! {
        <dl class="figures">
            <Figure label=tr(|t| t.score)>{score}</Figure>
            {ghosts_score.map(|score| view! { <Figure label=tr(|t| t.ghost)>{score}</Figure> })}
            <Figure label=tr(|t| t.level)>{level}</Figure>
            <Figure label=tr(|t| t.time)>{clock_time(duration_ms)}</Figure>
        </dl>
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
