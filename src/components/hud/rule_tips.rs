use leptos::prelude::*;
use snake_core::Twist;

use snake_session::play::RuleTip;

use crate::app_signal::AppSignal;
use crate::components::board::TwistLook;
use crate::state::{AssistContext, GameContext, use_assist, use_game};
use crate::text::{Text, tr_with};

const NUMBERED_FOOD: &str = include_str!("../art/numbered.svg");
const GROWTH: &str = include_str!("../art/growth.svg");
const EXIT: &str = include_str!("../art/exit.svg");
const MOVING: &str = include_str!("../art/moving.svg");

/// One line for each rule that is new to the player, in a space of its own beside the board.
#[component]
pub fn RuleTips(rule_tips: AppSignal<Vec<RuleTip>>) -> impl IntoView {
    let GameContext { title, .. } = use_game();
    let AssistContext { announcement, .. } = use_assist();
    // Where the board is described, its rules are too.
    let role = move || announcement.read().is_none().then_some("status");
    let line = move |tip: RuleTip| {
        let words = move |t: &Text| t.rule_tip(tip, &title.get());
        let picture = match tip {
            RuleTip::Twist(twist) => TwistLook::of(twist).picture,
            RuleTip::NumberedFood => NUMBERED_FOOD,
            RuleTip::FixedPortals => TwistLook::of(Twist::Portals).picture,
            RuleTip::Growth => GROWTH,
            RuleTip::Exit => EXIT,
            RuleTip::Puzzle => MOVING,
        };
        view! {
            <p class="twist-hint">
                <span class="twist-picture" aria-hidden="true" inner_html=picture />
                <span>
                    <b>{tr_with(move |t| words(t).0)}</b>
                    " "
                    {tr_with(move |t| words(t).1)}
                </span>
            </p>
        }
    };

    view! {
        <div class="rule-tips" class:empty=move || rule_tips.read().is_empty() role=role>
            {move || rule_tips.get().into_iter().map(line).collect_view()}
        </div>
    }
}
