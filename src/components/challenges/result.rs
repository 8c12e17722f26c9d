use leptos::prelude::*;
use snake_session::intent::{GameIntent, Intent, Navigation};
use snake_session::play::{ChallengeSummary, GameSummary, Headline};
use snake_session::progress::Stage;

use crate::components::editor::ChallengeLink;
use crate::components::medals::{Rewards, star};
use crate::components::puzzles::{DailyPuzzleShare, PuzzleShare};
use crate::components::results::Share;
use crate::components::ui::{Button, LiveText, icon};
use crate::platform::time;
use crate::state::{GameContext, RecordsContext, sending, use_game, use_records, use_send};
use crate::text::{tr, tr_with, use_text};

/// The stars of a win, or after some failures the offer to show one.
#[component]
pub fn ChallengeResult(summary: GameSummary, attempt: ChallengeSummary) -> impl IntoView {
    let GameContext { title, .. } = use_game();
    let text = use_text();
    let send = use_send();
    let ChallengeSummary {
        stars,
        steps,
        stage,
        ..
    } = attempt;
    let reasons = reasons(&attempt);
    let reason = |(is_earned, reason)| {
        view! {
            <li class:earned=is_earned>
                <i>{star(is_earned)}</i>
                {reason}
            </li>
        }
    };
    let help = attempt.help.clone().map(|link| {
        let on_press = sending(Navigation::Follow(link));
        view! { <Button label=tr("challenge-show-me") icon=icon::EYE on_press /> }
    });
    let remix = move || {
        send(Intent::Go(Navigation::Remix(
            text.read().bare_title(&title.get()),
        )))
    };

    let remix = move || {
        view! {
            <Button label=tr("editor-remix") icon=icon::PENCIL look="tab" on_press=remix />
        }
    };
    let sharing = match (attempt.day, attempt.puzzle.clone()) {
        _ if attempt.is_test => view! { <ChallengeLink has_qr=false /> }.into_any(),
        (Some(day), _) => {
            view! { <div class="tabs">{remix} <DailyPuzzleShare day /></div> }.into_any()
        }
        (_, Some(code)) => view! { <PuzzleShare stage code steps>{remix}</PuzzleShare> }.into_any(),
        _ => view! { <Share summary=summary.clone()>{remix}</Share> }.into_any(),
    };
    let is_the_end = matches!(summary.headline, Headline::TheEnd(_));
    let RecordsContext { records, .. } = use_records();
    let today = time::wall_time().day();
    let has_another = |day| {
        records
            .read_untracked()
            .daily_puzzles()
            .another_like(day, today)
            .is_some()
    };
    let next = if attempt.is_test {
        Some(tr("editor-back"))
    } else if attempt.day.is_some_and(has_another) {
        Some(tr("daily-another-puzzle"))
    } else {
        (stage.is_some() && !is_the_end).then(|| tr("button-next"))
    };
    let fewest = stage
        .filter(|_| summary.is_won)
        .map(|stage| view! { <FewestSteps stage steps is_the_end /> });

    view! {
        <ul
            class="stars-won"
            hidden=!summary.is_won
            data-stars=stars.count()
            data-time=summary.entry.duration_ms
        >
            {stars.0.into_iter().zip(reasons).map(reason).collect_view()}
        </ul>
        {fewest}
        <Rewards rewards=summary.rewards />
        {help}
        <NextButtons is_test=attempt.is_test next=next.filter(|_| summary.is_won) />
        {sharing}
    }
}

/// What each of the three stars is for.
fn reasons(attempt: &ChallengeSummary) -> [Signal<String>; 3] {
    let ChallengeSummary {
        steps,
        par,
        has_golden_apple,
        ..
    } = *attempt;
    if attempt.puzzle.is_some() {
        let moves = tr_with(move |t| t.moves_of_par(steps, par));
        return [tr("puzzle-star-solved"), tr("puzzle-no-hint"), moves];
    }
    [
        tr("challenge-finished"),
        tr_with(move |t| {
            t.format(
                "challenge-steps-and-target",
                &[("steps", &steps), ("target", &par.unwrap_or(steps))],
            )
        }),
        match has_golden_apple {
            true => tr("challenge-golden-apple"),
            false => tr("challenge-no-golden-apple"),
        },
    ]
}

/// The player's fewest steps on a stage, if fewer than `steps`, and a farewell after a campaign's
/// last stage.
#[component]
fn FewestSteps(stage: &'static Stage, steps: u32, is_the_end: bool) -> impl IntoView {
    let RecordsContext { records, .. } = use_records();
    let fewest = move || {
        records
            .get()
            .progress()
            .fewest_steps(stage)
            .filter(|&fewest| fewest < steps)
    };
    let farewell = tr_with(move |t| {
        t.farewell(
            stage.campaign,
            records.get().progress().total_in(stage.campaign),
        )
    });
    let your_fewest = tr_with(move |t| {
        t.format(
            "challenge-your-fewest",
            &[("steps", &fewest().unwrap_or(steps))],
        )
    });

    view! {
        <p class="hint" hidden=move || fewest().is_none()><LiveText text=your_fewest /></p>
        {is_the_end.then(|| view! { <p class="farewell"><LiveText text=farewell /></p> })}
    }
}

#[component]
fn NextButtons(
    is_test: bool,
    /// The label of the button that leads on, if anything comes next.
    next: Option<Signal<String>>,
) -> impl IntoView {
    let goes_on = next.is_some();
    let to_editor = tr("editor-back");

    view! {
        <div class="actions">
            <Button
                label=next.unwrap_or_default()
                look="primary"
                on_press=sending(GameIntent::GoOn)
                attr:hidden=!goes_on
            />
            <Button
                label=tr("button-restart")
                look=if goes_on { "" } else { "primary" }
                on_press=sending(GameIntent::Restart)
            />
            <Button
                label=if is_test { to_editor } else { tr("button-exit") }
                on_press=sending(Navigation::Back)
                attr:hidden=is_test && goes_on
            />
        </div>
    }
}
