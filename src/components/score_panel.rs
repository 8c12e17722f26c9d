use leptos::prelude::*;
use snake_core::{Snake, Twist};
use snake_session::kind::Mode;

use super::friends::Standings;
use super::hud::{GoalFigures, LevelMeter};
use crate::state::{Play, Scene};
use crate::text::tr;

#[component]
pub fn ScorePanel() -> impl IntoView {
    let play = expect_context::<Play>();
    let Scene {
        rules,
        score,
        eaten,
        ..
    } = play.scene;
    let is_party = move || rules.read().is_party();
    let has_goal = move || rules.read().goal().is_some();
    let is_race = move || play.lead.get().is_some();
    let lead = move || format!("{:+}", play.lead.get().unwrap_or(0));
    let is_custom = move || play.setup.get().is_custom_paced(&rules.read());
    let difficulty = tr(move |t| match *play.mode.read() {
        Mode::Daily(_) => t.daily,
        Mode::Relaxed(_) => t.relaxed,
        ref mode if mode.follows_menu() && is_custom() => t.custom,
        _ => t.pace_name(&rules.read()),
    });

    // Figures are set as `textContent`, since a browser that translates the page replaces text nodes.
    view! {
        <dl class="score-panel" class:party=is_party class:timed=has_goal>
            <div class="score">
                <dt>{tr(|t| t.score)}</dt>
                // Changing the class starts the bounce afresh.
                <dd
                    class=move || ["even", "odd"][eaten.get() as usize % 2]
                    data-score=""
                    prop:textContent=score
                />
            </div>
            <div class="level">
                <dt>{tr(|t| t.level)}</dt>
                <dd>
                    <LevelMeter scene=play.scene />
                </dd>
            </div>
            <Show when=has_goal>
                <GoalFigures />
            </Show>
            <Stock twist=Twist::Drill label=tr(|t| t.charges) count=Snake::charges />
            <Stock twist=Twist::Bank label=tr(|t| t.carried) count=Snake::carried />
            <div class="pace">
                <dt>{tr(|t| t.difficulty)}</dt>
                <dd prop:textContent=difficulty />
            </div>
            <div class="best" hidden=is_race>
                <dt>{tr(|t| t.best)}</dt>
                <dd data-best="" prop:textContent=play.best />
            </div>
            <div class="lead" hidden=move || !is_race()>
                <dt>{tr(|t| t.lead)}</dt>
                <dd prop:textContent=lead />
            </div>
        </dl>
        <Show when=is_party>
            <Standings />
        </Show>
    }
}

/// How much of something a lone snake holds, under the twist that has it.
#[component]
fn Stock(twist: Twist, label: Signal<String>, count: fn(&Snake) -> u32) -> impl IntoView {
    let Scene { rules, snakes, .. } = expect_context::<Play>().scene;
    let held = Memo::new(move |_| snakes.read().iter().flatten().map(count).sum::<u32>());
    view! {
        <Show when=move || rules.read().twists().has(twist) && !rules.read().is_party()>
            <div class="stock">
                <dt>{label}</dt>
                <dd prop:textContent=held />
            </div>
        </Show>
    }
}
