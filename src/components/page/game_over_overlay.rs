use leptos::prelude::*;
use snake_session::play::{GameSummary, ModeResult};

use super::overlay::Overlay;
use crate::components::challenges::ChallengeResult;
use crate::components::daily::DailyResult;
use crate::components::results::{
    NextGoalButton, PartyResult, ReplayResult, ShownWinResult, SoloResult,
};
use crate::components::room::OnlineResult;
use crate::state::{GameContext, PlaybackContext, use_game, use_playback};
use crate::text::{tr, tr_with};

/// How the game ended, and the ways on from there.
#[component]
pub fn GameOverOverlay(summary: GameSummary) -> impl IntoView {
    let GameContext { sets_no_record, .. } = use_game();
    let PlaybackContext { leads_to_a_try, .. } = use_playback();
    let (headline, ending) = (summary.headline.clone(), summary.ending);
    let (has_badge, next_goal) = (summary.is_new_best, summary.next_goal);
    let result = match summary.detail.clone() {
        ModeResult::Chosen => view! { <SoloResult summary offers_difficulty=true /> }.into_any(),
        ModeResult::Fixed => view! { <SoloResult summary /> }.into_any(),
        ModeResult::Daily(day) => view! { <DailyResult summary day /> }.into_any(),
        ModeResult::Challenge(attempt) => view! { <ChallengeResult summary attempt /> }.into_any(),
        ModeResult::Replay if leads_to_a_try.get_untracked() => {
            view! { <ShownWinResult summary /> }.into_any()
        }
        ModeResult::Replay => view! { <ReplayResult summary /> }.into_any(),
        ModeResult::Party => view! { <PartyResult summary /> }.into_any(),
        ModeResult::Online => view! { <OnlineResult summary /> }.into_any(),
    };

    view! {
        <Overlay title=tr_with(move |t| t.headline(&headline)) look="result">
            <p hidden=ending.is_none() && !has_badge>
                {tr_with(move |t| t.ending(ending))} " "
                <b class="badge" hidden=!has_badge>{tr("result-new-best")}</b>
            </p>
            <p class="hint" hidden=move || !sets_no_record.get()>
                {tr("play-sets-no-record")}
            </p>
            {result}
            {next_goal.map(|goal| view! { <NextGoalButton goal /> })}
        </Overlay>
    }
}
