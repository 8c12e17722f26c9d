use leptos::prelude::*;
use snake_session::Title;

use super::challenges::Task;
use super::friends::Standings;
use super::hud::{GoalFigures, Stocks, Toolbar};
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
        title @ (Title::Daily(_) | Title::Relaxed | Title::Race) => t.title(&title),
        _ if setup.get().is_custom_paced(&scene.rules.get()) => t.custom.into(),
        _ => t.pace_name(&scene.rules.get()).into(),
    });

    view! {
        <header class="top-bar">
            <h1 class="unseen">{tr(|t| t.snake)}</h1>
            <ScorePanel scene difficulty best lead>
                <Show when=move || goal().is_some()>
                    <GoalFigures scene />
                </Show>
                <Stocks scene />
            </ScorePanel>
            <Show when=move || scene.rules.get().is_party()>
                <Standings />
            </Show>
            <Task title goal />
            <Toolbar />
        </header>
    }
}
