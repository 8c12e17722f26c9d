use leptos::prelude::*;
use snake_session::kind::Attempt;

use crate::text::tr;

/// A challenge's name and what it asks, before it begins.
#[component]
pub fn ChallengeBriefing(attempt: Attempt) -> impl IntoView {
    let (goal, par) = (attempt.challenge.drawing().goal, attempt.par());
    let task = tr(move |t| {
        let par = par.map(|par| format!(" · {}", (t.challenges.par)(par)));
        t.goal(goal) + &par.unwrap_or_default()
    });
    view! {
        <p class="task">
            <b prop:textContent=tr(move |t| t.attempt_name(&attempt)) />
            <span prop:textContent=task />
        </p>
    }
}
