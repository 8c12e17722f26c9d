use leptos::prelude::*;
use snake_core::Tile;
use snake_session::kind::Attempt;
use snake_session::{Intent, Reward, Summary};

use super::stars::star;
use crate::components::ui::{Button, icon};
use crate::state::Play;
use crate::text::tr;

/// The stars of a win, or after some failures the offer to show one.
#[component]
pub fn ChallengeResult(attempt: Attempt, summary: Summary) -> impl IntoView {
    let play = expect_context::<Play>();
    let (stars, steps) = (
        summary.stars.unwrap_or_default(),
        play.scene.step.get_untracked(),
    );
    let (par, has_golden) = (
        attempt.par(),
        attempt.challenge.drawing().find(Tile::Golden).count() > 0,
    );
    let reasons = [
        tr(|t| t.challenges.finished),
        tr(move |t| (t.challenges.steps_of_par)(steps, par.unwrap_or(steps))),
        tr(move |t| {
            if has_golden {
                t.challenges.golden_apple
            } else {
                t.challenges.no_golden_apple
            }
        }),
    ];
    let reason = |(is_earned, reason)| {
        view! {
            <li class:earned=is_earned>
                <i>{star(is_earned)}</i>
                {reason}
            </li>
        }
    };
    let reward = |reward: Reward| {
        view! { <b class="badge">{tr(move |t| (t.challenges.unlocked)(t.reward(reward)))}</b> }
    };
    let help = attempt.help().filter(|_| !summary.is_won).map(|code| {
        let show = move || play.send(Intent::Replay(code.clone()));
        view! { <Button label=tr(|t| t.challenges.show_me) icon=icon::EYE on_press=show /> }
    });

    view! {
        <ul
            class="stars-won"
            hidden=!summary.is_won
            data-stars=stars.count()
            data-time=summary.entry.duration_ms
        >
            {stars.0.into_iter().zip(reasons).map(reason).collect_view()}
        </ul>
        {summary.rewards.into_iter().map(reward).collect_view()}
        {help}
    }
}
