use leptos::prelude::*;

use super::game_over_overlay::{explanation, headline};
use crate::phone::Room;
use crate::play::{Phase, Play};
use crate::reactive::context;
use crate::text::compose;

/// Tells a screen reader the score, the level and how the game ended.
#[component]
pub fn Announcer() -> impl IntoView {
    let (play, room) = (context::<&Play>(), context::<&Room>());
    let news = compose(move |t| {
        let standing = || {
            format!(
                "{}. {}.",
                (t.score_number)(play.scene.score.get()),
                (t.level_number)(play.scene.level.get())
            )
        };
        match &*play.summary.read() {
            Some(summary) => [
                &headline(summary, play, room, t),
                explanation(summary, play, t),
                &standing(),
            ]
            .join(" "),
            None if play.phase.get() == Phase::Running && !play.watching.get() => standing(),
            None => String::new(),
        }
    });
    view! {
        <p class="unseen" aria-live="polite" aria-atomic="true">
            {news}
        </p>
    }
}
