use leptos::prelude::*;
use snake_core::Rules;
use snake_session::modes::GameTitle;

use crate::app_signal::AppSignal;
use crate::components::ui::LiveText;
use crate::text::tr_with;

/// The name of the challenge that is being played, and what it asks.
#[component]
pub fn ChallengeTask(title: AppSignal<GameTitle>, rules: AppSignal<Rules>) -> impl IntoView {
    let has_board = move || {
        matches!(
            title.get(),
            GameTitle::Challenge { .. } | GameTitle::DailyPuzzle(_)
        )
    };
    view! {
        <p class="task" hidden=move || !has_board()>
            <b><LiveText text=tr_with(move |t| t.credited_title(&title.get())) /></b>
            <span><LiveText text=tr_with(move |t| t.task(&rules.get())) /></span>
        </p>
    }
}
