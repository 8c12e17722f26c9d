use leptos::prelude::*;
use snake_session::Title;

use super::challenges::Task;
use super::daily::DailyTask;
use super::friends::Standings;
use super::hud::{GoalFigures, StepsLeft, Stocks, Toolbar};
use super::score_panel::ScorePanel;
use crate::state::{Choices, Contest, Scene};
use crate::text::{tr, tr_with};

#[component]
pub fn TopBar() -> impl IntoView {
    let (scene, Choices { setup, .. }) = (expect_context::<Scene>(), expect_context());
    let Contest {
        title, best, lead, ..
    } = expect_context();
    let goal = move || scene.rules.get().goal();
    let difficulty = tr_with(move |t| match title.get() {
        Title::Daily(_) => t.daily.into(),
        title @ (Title::Relaxed | Title::Race) => t.title(&title),
        _ if setup.get().is_custom_paced(&scene.rules.get()) => t.custom.into(),
        _ => t.pace_name(&scene.rules.get()).into(),
    });

    let daily = move || match title.get() {
        Title::Daily(day) => Some(view! { <DailyTask day /> }),
        _ => None,
    };

    view! {
        <header class="top-bar">
            <h1 class="unseen">{tr(|t| t.snake)}</h1>
            <ScorePanel scene difficulty best lead>
                <Show when=move || goal().is_some()>
                    <GoalFigures scene />
                </Show>
                <Show when=move || scene.rules.get().finish_line().is_some()>
                    <StepsLeft scene />
                </Show>
                <Stocks scene />
            </ScorePanel>
            <Show when=move || scene.rules.get().is_party()>
                <Standings />
            </Show>
            <Task title rules=scene.rules />
            {daily}
            <Toolbar />
        </header>
    }
}
