use leptos::prelude::*;
use snake_core::Daily;

use crate::text::tr;

/// The scores for a daily's three medals. Those that `score` reaches are lit.
#[component]
pub fn Medals(day: u32, #[prop(into)] score: Signal<u32>) -> impl IntoView {
    let medal = move |(name, needed): (Signal<String>, u32)| {
        let is_won = move || score.get() >= needed;
        view! {
            <span class="medal" class:won=is_won>
                {name}
                " "
                <b>{needed}</b>
            </span>
        }
    };
    let names = [tr(|t| t.bronze), tr(|t| t.silver), tr(|t| t.gold)];
    let scores = Daily::featured(day).medals();
    view! { <span class="medals">{names.into_iter().zip(scores).map(medal).collect_view()}</span> }
}
