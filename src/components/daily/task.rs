use leptos::prelude::*;
use snake_session::day::Day;

use crate::state::{Contest, Scene};
use crate::text::{Named, tr_with};

/// The day, its twists, and the score for the next medal.
#[component]
pub fn DailyTask(day: Day) -> impl IntoView {
    let (
        Scene { score, .. },
        Contest {
            best, challenger, ..
        },
    ) = (expect_context(), expect_context());
    let next = Memo::new(move |_| day.marks().next(best.get().max(score.get())));
    let goal = tr_with(move |t| match next.get() {
        Some((medal, mark)) => (t.medal_at)(medal.name(t), mark),
        None => t.gold_is_yours.into(),
    });

    let dare = tr_with(move |t| match challenger.get() {
        Some((name, score)) => t.beat(&name, &(t.challenges.points)(score)),
        None => String::new(),
    });

    view! {
        <p class="task">
            <b prop:textContent=tr_with(move |t| t.day_with_twists(day)) />
            <span prop:textContent=goal />
            <span hidden=move || challenger.read().is_none() prop:textContent=dare />
        </p>
    }
}
