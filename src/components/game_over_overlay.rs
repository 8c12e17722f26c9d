use leptos::prelude::*;
use snake_session::kind::{Attempt, Mode, Origin};
use snake_session::{Intent, Summary};

use super::challenges::ChallengeResult;
use super::difficulty_select::DifficultySelect;
use super::editor::ChallengeLink;
use super::friends::{Absentees, Standings};
use super::open_dialog::{Dialog, OpenDialog};
use super::overlay::Overlay;
use super::results::{Figures, Medals, Share, use_verdict};
use super::room::AfterRound;
use super::sprints::SprintResult;
use super::ui::{Button, icon};
use crate::state::Play;
use crate::text::tr;

/// How the game ended, and the ways on from there.
#[component]
pub fn GameOverOverlay(summary: Summary) -> impl IntoView {
    let play = expect_context::<Play>();
    let (headline, cause) = use_verdict();
    // The card lasts no longer than its result, so these cannot change under it.
    let (mode, rules) = (play.mode.get_untracked(), play.scene.rules.get_untracked());
    let is_sprint = rules.goal().is_some() && play.scene.challenge.read_untracked().is_none();
    let Summary {
        is_won,
        is_new_best,
        entry,
        ..
    } = summary.clone();

    let result = match mode.attempt().cloned() {
        Some(attempt) => view! { <ChallengeResult attempt summary /> }.into_any(),
        None if is_sprint => view! { <SprintResult summary /> }.into_any(),
        None if rules.is_party() => view! {
            <Standings is_final=is_won />
            <Absentees />
        }
        .into_any(),
        None => view! {
            <Figures
                score=entry.score
                level=entry.level
                duration_ms=entry.duration_ms
                ghosts_score=mode.race().map(|race| race.score_to_beat())
            />
            {mode.daily().map(|daily| view! { <Medals day=daily.day score=entry.score /> })}
        }
        .into_any(),
    };
    let ways_on = match mode.attempt().cloned() {
        Some(attempt) => view! { <AfterChallenge attempt is_won /> }.into_any(),
        None if mode.online().is_some() => view! { <AfterRound is_decided=is_won /> }.into_any(),
        None => view! { <AfterGame code=entry.replay.clone() is_won /> }.into_any(),
    };
    let sharing = match mode.attempt().map(|it| it.origin) {
        Some(Origin::Editor) => view! { <ChallengeLink has_qr=false /> }.into_any(),
        _ => view! { <Share code=entry.replay score=entry.score /> }.into_any(),
    };
    let has_badge = is_new_best && mode.attempt().is_none();

    view! {
        <Overlay title=headline look="result">
            <p hidden=move || {
                cause.read().is_empty() && !has_badge
            }>
                {cause} " " <b class="badge" hidden=!has_badge>
                    {tr(|t| t.new_best)}
                </b>
            </p>
            {result}
            {mode.follows_menu().then(|| view! { <DifficultySelect /> })}
            {ways_on}
            {sharing}
        </Overlay>
    }
}

#[component]
fn AfterGame(code: String, is_won: bool) -> impl IntoView {
    let play = expect_context::<Play>();
    let mode = play.mode.get_untracked();
    let again = match mode {
        Mode::Party(_) if is_won => tr(|t| t.rematch),
        Mode::Party(_) => tr(|t| t.next_round),
        _ => tr(|t| t.restart),
    };
    let invites_race = mode.is_replay() && !play.scene.rules.read_untracked().is_party();
    let race = move || play.send(Intent::Race(code.clone()));

    view! {
        {invites_race
            .then(|| {
                view! {
                    <Button label=tr(|t| t.race) icon=icon::FLAG look="primary" on_press=race />
                }
            })}
        <div class="actions">
            <Button
                label=again
                icon=icon::RESTART
                look=if invites_race { "wide" } else { "primary" }
                on_press=move || play.send(Intent::Restart)
            />
            <Button label=tr(|t| t.exit) on_press=move || play.send(Intent::Exit) />
        </div>
    }
}

#[component]
fn AfterChallenge(attempt: Attempt, is_won: bool) -> impl IntoView {
    let (play, dialog) = (expect_context::<Play>(), expect_context::<OpenDialog>());
    let (is_test, is_ours) = (attempt.origin == Origin::Editor, attempt.stop().is_some());
    let goes_on = is_won && (is_test || attempt.next_stop().is_some());
    let onward = tr(move |t| {
        if is_test {
            t.challenges.back_to_editor
        } else {
            t.challenges.next
        }
    });
    let leave = move || {
        play.send(Intent::Exit);
        if is_ours {
            dialog.show(Dialog::Challenges);
        }
    };

    view! {
        <div class="actions">
            <Button
                label=onward
                look="primary"
                on_press=move || play.send(Intent::GoOn)
                attr:hidden=!goes_on
            />
            <Button
                label=tr(|t| t.restart)
                look=if goes_on { "" } else { "primary" }
                on_press=move || play.send(Intent::Restart)
            />
            <Button
                label=if is_test { onward } else { tr(|t| t.exit) }
                on_press=leave
                attr:hidden=is_test && goes_on
            />
        </div>
    }
}
