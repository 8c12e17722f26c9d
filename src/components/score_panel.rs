use leptos::prelude::*;

use super::party_standings::PartyStandings;
use crate::play::{Mode, Play};
use crate::text::{compose, tr};

#[component]
pub fn ScorePanel() -> impl IntoView {
    let play = expect_context::<Play>();
    let scene = play.scene;
    let pace = move || scene.rules.read().pace();
    let difficulty = compose(move |t| match *play.mode.read() {
        Mode::Daily(_) => t.daily.into(),
        _ => t.pace_name(&scene.rules.read()).into(),
    });
    let lead = compose(move |_| {
        format!(
            "{:+}",
            i64::from(scene.score.get()) - i64::from(scene.ghost_score.get().unwrap_or(0))
        )
    });

    view! {
        <dl class="score-panel" class:party=move || scene.rules.read().is_party()>
            <div class="score">
                <dt>{tr(|t| t.score)}</dt>
                <dd data-score="">{scene.score}</dd>
            </div>
            <div class="level">
                <dt>{tr(|t| t.level)}</dt>
                <dd>
                    <span data-level="">{move || u32::from(scene.level.get())}</span>
                    <progress
                        aria-label=tr(|t| t.level_progress)
                        max=move || u32::from(pace().foods_per_level())
                        value=move || u32::from(pace().progress(scene.eaten.get()))
                    />
                </dd>
            </div>
            <div class="pace">
                <dt>{tr(|t| t.difficulty)}</dt>
                <dd>{difficulty}</dd>
            </div>
            <div class="best" hidden=move || scene.ghost_score.get().is_some()>
                <dt>{tr(|t| t.best)}</dt>
                <dd data-best="">{move || play.best()}</dd>
            </div>
            <div class="lead" hidden=move || scene.ghost_score.get().is_none()>
                <dt>{tr(|t| t.ghost)}</dt>
                <dd>{lead}</dd>
            </div>
        </dl>
        <Show when=move || scene.rules.read().is_party()>
            <PartyStandings />
        </Show>
    }
}
