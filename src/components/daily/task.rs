use leptos::prelude::*;
use snake_session::play::Phase;
use snake_session::progress::DailyDate;

use super::today::{TodaysButton, use_now};
use crate::components::ui::LiveText;
use crate::platform::time;
use crate::state::{BoardContext, GameContext, ScreenContext, use_board, use_game, use_screen};
use crate::text::{Named, tr_with};

/// The day, its twists, and the score for the next medal.
#[component]
pub fn DailyTask(day: DailyDate) -> impl IntoView {
    let BoardContext { score, .. } = use_board();
    let GameContext {
        best, challenger, ..
    } = use_game();
    let next = Memo::new(move |_| day.targets().next(best.get().max(score.get())));
    let goal = tr_with(move |t| match next.get() {
        Some((medal, mark)) => t.format("medal-at", &[("medal", &medal.name(t)), ("score", &mark)]),
        None => t.get("medal-gold-is-yours"),
    });

    let result_to_beat = tr_with(move |t| {
        challenger
            .get()
            .map(|challenger| t.score_to_beat(&challenger))
            .unwrap_or_default()
    });

    // A day that was chosen from the past needs no reminder of today's.
    let was_todays = time::wall_time().day() == day.index;
    let ScreenContext { phase, .. } = use_screen();
    let is_waiting = move || matches!(phase.get(), Phase::Ready | Phase::Paused);
    view! {
        <p class="task">
            <b><LiveText text=tr_with(move |t| t.day_with_twists(day)) /></b>
            <span><LiveText text=goal /></span>
            <span hidden=move || challenger.read().is_none()><LiveText text=result_to_beat /></span>
            <Show when=move || is_waiting() && was_todays>
                <TodaysButton day now=use_now() />
            </Show>
        </p>
    }
}
