use leptos::prelude::*;

use crate::state::Play;
use crate::text::tr;

/// The name of the challenge that is being played, and what it asks.
#[component]
pub fn Task() -> impl IntoView {
    let Play { mode, .. } = expect_context();
    let name = tr(move |t| {
        mode.read()
            .attempt()
            .map(|it| t.attempt_name(it))
            .unwrap_or_default()
    });
    let goal = tr(move |t| {
        let goal = mode.read().attempt().map(|it| it.challenge.drawing().goal);
        goal.map(|goal| t.goal(goal)).unwrap_or_default()
    });
    view! {
        <p class="task" hidden=move || mode.read().attempt().is_none()>
            <b prop:textContent=name />
            <span prop:textContent=goal />
        </p>
    }
}
