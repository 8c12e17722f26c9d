use leptos::prelude::*;

use super::party_standings::PartyStandings;
use crate::play::{Mode, Play};
use crate::reactive::{When, context, derive};
use crate::text::{compose, number, tr};

#[component]
pub fn ScorePanel() -> impl IntoView {
    let play = context::<&Play>();
    let scene = &play.scene;
    let pace = move || scene.rules.read().pace();
    let difficulty = compose(move |t| match *play.mode.read() {
        Mode::Daily(_) => t.daily.into(),
        _ => t.pace_name(&scene.rules.read()).into(),
    });
    let lead = compose(move |_| {
        let ghost_score = scene.ghost_score.get().unwrap_or(0);
        format!(
            "{:+}",
            i64::from(scene.score.get()) - i64::from(ghost_score)
        )
    });

    view! {
        <dl class="score-panel" class:party=derive(move || scene.rules.read().is_party())>
            <div class="score">
                <dt>{tr(|t| t.score)}</dt>
                <dd data-score="">{number(move || scene.score.get())}</dd>
            </div>
            <div class="level">
                <dt>{tr(|t| t.level)}</dt>
                <dd>
                    <span data-level="">{number(move || scene.level.get().into())}</span>
                    <progress
                        aria-label=tr(|t| t.level_progress)
                        max=number(move || pace().foods_per_level().into())
                        value=number(move || pace().progress(scene.eaten.get()).into())
                    />
                </dd>
            </div>
            <div class="pace">
                <dt>{tr(|t| t.difficulty)}</dt>
                <dd>{difficulty}</dd>
            </div>
            <div class="best" hidden=derive(move || scene.ghost_score.get().is_some())>
                <dt>{tr(|t| t.best)}</dt>
                <dd data-best="">{number(move || play.best())}</dd>
            </div>
            <div class="lead" hidden=derive(move || scene.ghost_score.get().is_none())>
                <dt>{tr(|t| t.lead)}</dt>
                <dd>{lead}</dd>
            </div>
        </dl>
        <When is=move || scene.rules.read().is_party()>
            <PartyStandings />
        </When>
    }
}
