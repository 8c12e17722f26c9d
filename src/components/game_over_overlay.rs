use leptos::prelude::*;
use snake_core::Outcome;

use super::difficulty_select::DifficultySelect;
use super::party_standings::{PartyStandings, player_name};
use super::share::Share;
use super::ui::{Button, Overlay, icon};
use crate::phone::Room;
use crate::play::{Mode, Phase, Play, Summary};
use crate::reactive::context;
use crate::text::{Text, clock_time, compose, tr};

#[component]
pub fn GameOverOverlay(summary: Summary) -> impl IntoView {
    let (play, room) = (context::<&Play>(), context::<&Room>());
    let mode = play.mode.get_untracked();
    let (entry, is_new_best) = (summary.entry.clone(), summary.is_new_best);
    let title = compose({
        let summary = summary.clone();
        move |t| headline(&summary, play, room, t)
    });
    let cause = compose(move |t| explanation(&summary, play, t).into());
    let again = match (&mode, play.phase.get_untracked()) {
        (Mode::Party(_), Phase::Won) => tr(|t| t.rematch),
        (Mode::Party(_), _) => tr(|t| t.next_round),
        _ => tr(|t| t.restart),
    };
    let figure = |label: Signal<String>, value: String| {
        view! {
            <div>
                <dt>{label}</dt>
                <dd>{value}</dd>
            </div>
        }
    };
    let ghost = match &mode {
        Mode::Race(ghost) => Some(ghost.last().snakes()[0].score()),
        _ => None,
    };
    let result = if play.scene.rules.read_untracked().is_party() {
        view! { <PartyStandings /> }.into_any()
    } else {
        view! {
            <p>
                {cause}" "<b class="badge" hidden=!is_new_best>
                    {tr(|t| t.new_best)}
                </b>
            </p>
            <dl class="figures">
                {figure(tr(|t| t.score), entry.score.to_string())}
                {ghost.map(|score| figure(tr(|t| t.ghost), score.to_string()))}
                {figure(tr(|t| t.level), entry.level.to_string())}
                {figure(tr(|t| t.time), clock_time(entry.duration_ms))}
            </dl>
        }
        .into_any()
    };

    view! {
        <Overlay title look="result">
            {result}
            {matches!(mode, Mode::Solo | Mode::Watch).then(|| view! { <DifficultySelect /> })}
            <div class="actions">
                <Button
                    label=again
                    icon=icon::RESTART
                    look="primary"
                    on_press=move || play.restart()
                />
                <Button label=tr(|t| t.exit) on_press=move || play.exit() />
            </div>
            {(!entry.replay.is_empty()).then(|| view! { <Share entry /> })}
        </Overlay>
    }
}

pub fn headline(
    summary: &Summary,
    play: &'static Play,
    room: &'static Room,
    text: &Text,
) -> String {
    match (summary.outcome, play.scene.rules.read().is_party()) {
        (Some(Outcome::Won(player)), true) => {
            let is_champion = play.scoreboard.read().champion().is_some();
            (if is_champion {
                text.takes_match
            } else {
                text.takes_round
            })(&player_name(player, play, room, text))
        }
        (Some(Outcome::Draw), _) => text.draw.into(),
        _ if play.mode.read().is_replay() => text.replay_over.into(),
        (Some(Outcome::Won(_)), _) if play.watching.get() => text.autopilot_wins.into(),
        (Some(Outcome::Won(_)), _) => text.you_win.into(),
        _ => text.game_over.into(),
    }
}

/// Why a solo game ended.
pub fn explanation(summary: &Summary, play: &'static Play, text: &Text) -> &'static str {
    match (summary.cause, summary.outcome) {
        _ if play.scene.rules.read().is_party() => "",
        (Some(cause), _) => text.cause(cause),
        (None, Some(_)) => text.board_full,
        (None, None) => "",
    }
}
