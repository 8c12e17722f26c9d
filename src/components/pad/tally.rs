use leptos::prelude::*;
use snake_protocol::{Phase, RoomCode};

use crate::phone::{Remote, Standing};
use crate::text::tr;

/// How the game and the connection stand.
#[component]
pub fn Tally(remote: Remote, code: RoomCode) -> impl IntoView {
    let Remote { status, news, .. } = remote;
    let heading = tr(move |t| match status.get().map(|status| status.phase) {
        Some(Phase::Paused) if !news.read().missing.is_empty() => {
            (t.waiting_for)(&news.read().missing.join(t.list_separator))
        }
        Some(Phase::Paused) => t.start_resumes.into(),
        Some(Phase::Won) => t.you_won.into(),
        Some(Phase::Over) => t.game_over.into(),
        _ => t.score.into(),
    });
    let standing = tr(move |t| match remote.standing.get() {
        Standing::Refused(reason) => t.refusal(reason),
        _ if remote.is_stranded() => t.stranded.into(),
        Standing::Connecting => t.dialling.into(),
        Standing::CutOff => t.cut_off.into(),
        Standing::WaitingForScreen => t.waiting_for_screen.into(),
        Standing::Seated if remote.snake().is_some() => t.steering.into(),
        Standing::Seated => t.not_steering.into(),
    });
    let connection = tr(move |t| match remote.round_trip_ms.get() {
        Some(ms) => format!("{code} · {}", (t.round_trip)(ms)),
        None => String::new(),
    });

    view! {
        <div class="tally">
            <span prop:textContent=heading />
            <b data-score="" prop:textContent=move || status.get().map_or(0, |it| it.score) />
            <p role="status" prop:textContent=standing />
            <small translate="no">{connection}</small>
        </div>
    }
}
