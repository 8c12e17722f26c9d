use leptos::prelude::*;

use super::LevelMeter;
use crate::app_signal::AppSignal;
use crate::components::ui::LiveText;
use crate::state::BoardContext;
use crate::text::tr;

#[component]
pub fn ScorePanel(
    board: BoardContext,
    difficulty: Signal<String>,
    best: AppSignal<u32>,
    /// The lead over the ghost in a race, shown in place of the best score.
    lead: AppSignal<Option<i64>>,
    /// Extra figures for the panel, in the games that have them.
    children: Children,
) -> impl IntoView {
    let BoardContext {
        rules,
        score,
        eaten,
        ..
    } = board;
    let is_race = move || lead.get().is_some();

    view! {
        <dl
            class="score-panel"
            class:party=move || rules.get().is_party()
            class:timed=move || rules.get().goal().is_some()
            class:puzzle=move || rules.get().is_puzzle()
            class:steady=move || rules.get().finish_line().is_some()
        >
            <div class="score">
                <dt>{tr("panel-score")}</dt>
                // Changing the class starts the bounce afresh.
                <dd class=move || ["even", "odd"][eaten.get() as usize % 2] data-score="">
                    <LiveText text=move || score.get().to_string() />
                </dd>
            </div>
            <div class="level">
                <dt>{tr("panel-level")}</dt>
                <dd>
                    <LevelMeter board />
                </dd>
            </div>
            {children()}
            <div class="pace">
                <dt>{tr("menu-difficulty")}</dt>
                <dd><LiveText text=difficulty /></dd>
            </div>
            <div class="best" hidden=is_race>
                <dt>{tr("panel-best")}</dt>
                <dd data-best=""><LiveText text=move || best.get().to_string() /></dd>
            </div>
            <div class="lead" hidden=move || !is_race()>
                <dt>{tr("panel-lead")}</dt>
                <dd><LiveText text=move || format!("{:+}", lead.get().unwrap_or(0)) /></dd>
            </div>
        </dl>
    }
}
