use leptos::prelude::*;
use snake_session::modes::GameTitle;

use super::score_panel::ScorePanel;
use super::{GoalFigures, StepsLeft, Toolbar, TwistCounters};
use crate::components::challenges::ChallengeTask;
use crate::components::daily::DailyTask;
use crate::components::friends::Standings;
use crate::state::{GameContext, SettingsContext, use_board, use_game, use_settings};
use crate::text::{tr, tr_with};

#[component]
pub fn TopBar() -> impl IntoView {
    let board = use_board();
    let SettingsContext { setup, .. } = use_settings();
    let GameContext {
        title, best, lead, ..
    } = use_game();
    let goal = move || board.rules.get().goal();
    let difficulty = tr_with(move |t| match title.get() {
        GameTitle::Daily(_) => t.get("menu-daily"),
        title @ (GameTitle::Relaxed | GameTitle::Race) => t.title(&title),
        _ if setup.get().is_custom_paced(&board.rules.get()) => t.get("menu-custom-difficulty"),
        _ => t.pace_name(&board.rules.get()),
    });

    let daily = move || match title.get() {
        GameTitle::Daily(day) => Some(view! { <DailyTask day /> }),
        _ => None,
    };

    view! {
        <header class="top-bar">
            <h1 class="unseen">{tr("page-title")}</h1>
            <ScorePanel board difficulty best lead>
                <Show when=move || goal().is_some()>
                    <GoalFigures board />
                </Show>
                <Show when=move || board.rules.get().finish_line().is_some()>
                    <StepsLeft board />
                </Show>
                <TwistCounters board />
            </ScorePanel>
            <Show when=move || board.rules.get().is_party()>
                <Standings />
            </Show>
            <ChallengeTask title rules=board.rules />
            {daily}
            <Toolbar />
        </header>
    }
}
