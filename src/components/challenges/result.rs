use leptos::either::Either;
use leptos::prelude::*;
use snake_session::editor::Edit;
use snake_session::{Intent, Summary, Try};

use super::stars::star;
use crate::components::editor::ChallengeLink;
use crate::components::medals::Rewards;
use crate::components::results::Share;
use crate::components::ui::{Button, icon};
use crate::state::{Contest, sending, use_send};
use crate::text::{tr, tr_with, use_text};

/// The stars of a win, or after some failures the offer to show one.
#[component]
pub fn ChallengeResult(summary: Summary, attempt: Try) -> impl IntoView {
    let (Contest { title, .. }, text, send) = (expect_context(), use_text(), use_send());
    let Try {
        stars, steps, par, ..
    } = attempt;
    let reasons = [
        tr(|t| t.challenges.finished),
        tr_with(move |t| (t.challenges.steps_of_par)(steps, par.unwrap_or(steps))),
        match attempt.has_golden_apple {
            true => tr(|t| t.challenges.golden_apple),
            false => tr(|t| t.challenges.no_golden_apple),
        },
    ];
    let reason = |(is_earned, reason)| {
        view! {
            <li class:earned=is_earned>
                <i>{star(is_earned)}</i>
                {reason}
            </li>
        }
    };
    let help = attempt.help.clone().map(|link| {
        let on_press = sending(Intent::Follow(link));
        view! { <Button label=tr(|t| t.challenges.show_me) icon=icon::EYE on_press /> }
    });
    let remix = move || {
        send(Intent::Edit(Edit::Remix(
            text.get().bare_title(&title.get()),
        )))
    };

    view! {
        <ul
            class="stars-won"
            hidden=!summary.is_won
            data-stars=stars.count()
            data-time=summary.entry.duration_ms
        >
            {stars.0.into_iter().zip(reasons).map(reason).collect_view()}
        </ul>
        <Rewards rewards=summary.rewards.clone() />
        {help}
        <WaysOn attempt=attempt.clone() is_won=summary.is_won />
        {match attempt.is_test {
            true => Either::Left(view! { <ChallengeLink has_qr=false /> }),
            false => {
                Either::Right(
                    view! {
                        <Share summary>
                            <Button
                                label=tr(|t| t.challenges.remix)
                                icon=icon::PENCIL
                                look="tab"
                                on_press=remix
                            />
                        </Share>
                    },
                )
            }
        }}
    }
}

#[component]
fn WaysOn(attempt: Try, is_won: bool) -> impl IntoView {
    let is_test = attempt.is_test;
    let goes_on = is_won && (is_test || attempt.has_next);
    let to_editor = tr(|t| t.challenges.back_to_editor);

    view! {
        <div class="actions">
            <Button
                label=if is_test { to_editor } else { tr(|t| t.challenges.next) }
                look="primary"
                on_press=sending(Intent::GoOn)
                attr:hidden=!goes_on
            />
            <Button
                label=tr(|t| t.restart)
                look=if goes_on { "" } else { "primary" }
                on_press=sending(Intent::Restart)
            />
            <Button
                label=if is_test { to_editor } else { tr(|t| t.exit) }
                on_press=sending(Intent::Exit)
                attr:hidden=is_test && goes_on
            />
        </div>
    }
}
