use leptos::prelude::*;
use snake_session::Phase;

use crate::components::results::use_verdict;
use crate::state::Play;
use crate::text::tr;

/// Tells a screen reader the score, the level and how the game ended.
#[component]
pub fn Announcer() -> impl IntoView {
    let Play {
        scene,
        phase,
        is_watched,
        ..
    } = expect_context();
    let (headline, cause) = use_verdict();
    let standing = tr(move |t| {
        let score = (t.score_number)(scene.score.get());
        format!("{score}. {}.", (t.level_number)(scene.level.get()))
    });
    let news = move || match phase.get() {
        Phase::Over | Phase::Won => [headline.get(), cause.get(), standing.get()].join(" "),
        Phase::Running if !is_watched.get() => standing.get(),
        _ => String::new(),
    };
    view! { <p class="unseen" aria-live="polite" aria-atomic="true" prop:textContent=news /> }
}
