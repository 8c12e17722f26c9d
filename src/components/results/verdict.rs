use leptos::prelude::*;
use snake_core::Outcome;

use crate::phone::Room;
use crate::state::Play;
use crate::text::tr;

/// The headline for the game that has ended, and the sentence that says why it did.
pub fn use_verdict() -> (Signal<String>, Signal<String>) {
    let Play {
        summary,
        mode,
        scene,
        is_watched,
        has_autopilot,
        ..
    } = expect_context();
    let Room { pads, .. } = expect_context();
    let is_party = move || scene.rules.read().is_party();
    let has_goal = move || scene.rules.read().goal().is_some();

    let headline = tr(move |t| {
        let Some(summary) = summary.get() else {
            return String::new();
        };
        let name = |player| t.player_name(player, &mode.read(), &pads.read());
        match summary.outcome {
            Some(Outcome::Won(player)) if is_party() && summary.is_won => {
                (t.takes_match)(&name(player))
            }
            Some(Outcome::Won(player)) if is_party() => (t.takes_round)(&name(player)),
            Some(Outcome::Draw) => t.draw.into(),
            _ if mode.read().is_replay() => t.replay_over.into(),
            Some(Outcome::Won(_)) if has_autopilot.get() => t.autopilot_wins.into(),
            Some(Outcome::Won(_)) if is_watched.get() => t.bot_wins.into(),
            Some(Outcome::Won(_)) if summary.stars.is_some() => t.challenges.complete.into(),
            Some(Outcome::Won(_)) if !has_goal() => t.you_win.into(),
            _ if summary.beats_ghost => t.beat_the_ghost.into(),
            Some(Outcome::Won(_)) => t.challenges.sprint_done.into(),
            _ => t.game_over.into(),
        }
    });
    let cause = tr(
        move |t| match summary.get().map(|it| (it.cause, it.outcome)) {
            _ if is_party() => "",
            Some((Some(cause), _)) => t.cause(cause),
            Some((None, Some(Outcome::Lost))) => t.challenges.out_of_reach,
            Some((None, Some(_))) if !has_goal() => t.board_full,
            _ => "",
        },
    );
    (headline, cause)
}
