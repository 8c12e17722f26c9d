use leptos::prelude::*;
use snake_core::Goal;
use snake_session::editor::EditorTool;
use snake_session::progress::load_to_carry;

use crate::components::results::TimeGap;
use crate::components::ui::LiveText;
use crate::state::{BoardContext, GameContext, use_game};
use crate::text::{Named, exact_time, tr, tr_with};

const FINAL_STRETCH: u32 = 50;

/// How far a sprint or a challenge has come, and how long that took.
#[component]
pub fn GoalFigures(board: BoardContext) -> impl IntoView {
    let GameContext {
        splits,
        best_ms,
        par,
        ..
    } = use_game();
    let is_sprint = move || board.challenge.read().is_none();
    let progress = tr_with(move |t| {
        let eaten = board.eaten.get();
        let is_drawn = board
            .challenge
            .read()
            .as_ref()
            .is_some_and(|challenge| challenge.drawing().dealt.is_none());
        let (game, rules) = (board.game.get(), board.rules.get());
        let left = game.food_left();
        if let Some(load) = load_to_carry(&rules).filter(|_| game.outcome().is_none()) {
            return format!("{}/{load}", game.snakes()[0].carried());
        }
        match rules.goal() {
            Some(Goal::Foods(foods)) => format!("{eaten}/{foods}"),
            Some(Goal::Score(points)) => format!("{}/{points}", board.score.get()),
            Some(Goal::Exit) if left == 0 || !rules.is_puzzle() => EditorTool::Exit.name(t),
            _ if is_drawn => format!("{eaten}/{}", eaten as usize + left),
            _ => eaten.to_string(),
        }
    });
    let effort = move || match (is_sprint(), board.step.get(), par.get()) {
        (true, step, _) => exact_time(step * u32::from(board.rules.read().pace().start_ms())),
        (false, step, Some(par)) => format!("{step}/{par}"),
        (false, step, None) => step.to_string(),
    };
    let gap = Signal::derive(move || splits.read().last()?.gap_ms);
    let effort_label = tr_with(move |t| {
        if is_sprint() {
            t.get("panel-time")
        } else if par.get().is_some() {
            t.get("panel-steps-and-target")
        } else {
            t.get("panel-steps")
        }
    });

    view! {
        <div>
            <dt>{tr("panel-goal")}</dt>
            <dd><LiveText text=progress /></dd>
        </div>
        <div class:clock=is_sprint>
            <dt>
                <span><LiveText text=effort_label /></span>
                <TimeGap ms=gap />
            </dt>
            <dd><LiveText text=effort /></dd>
        </div>
        <div class="best-time" hidden=move || best_ms.get().is_none()>
            <dt>{tr("panel-best")}</dt>
            <dd><LiveText text=move || best_ms.get().map(exact_time).unwrap_or_default() /></dd>
        </div>
    }
}

/// The steps that are left until the finish line.
#[component]
pub fn StepsLeft(board: BoardContext) -> impl IntoView {
    let left = board.of(|game| game.steps_left().unwrap_or(0));

    view! {
        <div class="steps-left" class:near=move || left.get() <= FINAL_STRETCH>
            <dt>{tr("panel-steps-left")}</dt>
            <dd><LiveText text=move || left.get().to_string() /></dd>
        </div>
    }
}
