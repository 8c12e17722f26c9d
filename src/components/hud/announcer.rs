use leptos::prelude::*;
use snake_session::play::{GameSummary, ModeResult, Phase};

use crate::components::ui::LiveText;
use crate::state::{
    AssistContext, BoardContext, GameContext, PlaybackContext, ScreenContext, SettingsContext,
    use_assist, use_board, use_game, use_playback, use_screen, use_settings,
};
use crate::text::{Text, sentences, tr_with};

/// The one live region. It tells a screen reader what happens in a puzzle or in Relaxed, the score
/// and the level in other games, and how any game ended.
#[component]
pub fn Announcer() -> impl IntoView {
    let ScreenContext { phase, summary, .. } = use_screen();
    let PlaybackContext { watching, .. } = use_playback();
    let BoardContext { score, level, .. } = use_board();
    let AssistContext { announcement, .. } = use_assist();
    let GameContext { title, .. } = use_game();
    let SettingsContext { settings, .. } = use_settings();

    let standing = move |t: &Text| {
        let score = t.format("panel-score-number", &[("score", &score.get())]);
        let level = t.format("panel-level-number", &[("level", &level.get())]);
        sentences([t.sentence(&score), t.sentence(&level)])
    };
    let result = move |t: &Text, summary: GameSummary| {
        let figures = match summary.detail {
            ModeResult::Challenge(attempt) if attempt.puzzle.is_some() => sentences([
                t.sentence(&t.format("map-stars", &[("stars", &attempt.stars.count())])),
                t.sentence(&t.moves_of_par(attempt.steps, attempt.par)),
            ]),
            _ => standing(t),
        };
        sentences([
            t.headline(&summary.headline),
            t.ending(summary.ending),
            figures,
        ])
    };
    let news = tr_with(move |t| match (summary.get(), announcement.get()) {
        (Some(summary), _) => result(t, summary),
        (None, Some(announcement)) => {
            let (title, settings) = (title.get_untracked(), settings.get_untracked());
            let phrases = announcement
                .phrases
                .iter()
                .map(|phrase| t.phrase(phrase, &title, &settings));
            // A screen reader skips text that has not changed, so every other one ends in a space.
            let difference = if announcement.number % 2 == 0 {
                ""
            } else {
                "\u{a0}"
            };
            sentences(phrases) + difference
        }
        _ if phase.get() == Phase::Running && watching.get().is_none() => standing(t),
        _ => String::new(),
    });

    view! {
        <p class="unseen" aria-live="polite" aria-atomic="true" data-announcer="">
            <LiveText text=news />
        </p>
    }
}
