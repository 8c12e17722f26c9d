use leptos::prelude::*;
use snake_core::Daily;

use crate::text::tr;

/// The scores for a daily's three medals. Those that `score` reaches are lit.
#[component]
pub fn Medals(day: u32, #[prop(into)] score: Signal<u32>) -> impl IntoView {
    let medal = move |(rank, needed): (usize, u32)| {
        let is_won = move || score.get() >= needed;
        view! {
            <span class="medal" class:won=is_won>
                {tr(move |t| t.medals[rank])}
                " "
                <b>{needed}</b>
            </span>
        }
    };
    let scores = Daily::featured(day).medals();
    view! { <span class="medals">{scores.into_iter().enumerate().map(medal).collect_view()}</span> }
}
