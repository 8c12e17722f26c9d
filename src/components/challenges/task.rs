use leptos::prelude::*;
use snake_core::Goal;
use snake_session::Title;

use crate::text::tr_with;

/// The name of the challenge that is being played, and what it asks.
#[component]
pub fn Task(title: Signal<Title>, #[prop(into)] goal: Signal<Option<Goal>>) -> impl IntoView {
    view! {
        <p class="task" hidden=move || !matches!(title.get(), Title::Challenge { .. })>
            <b prop:textContent=tr_with(move |t| t.credited_title(&title.get())) />
            <span prop:textContent=tr_with(move |t| t.goal(goal.get().unwrap_or(Goal::All))) />
        </p>
    }
}
