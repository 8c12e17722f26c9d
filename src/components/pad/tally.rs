use leptos::prelude::*;
use snake_online::Status;
use snake_protocol::{CloseReason, Phase, RoomCode};
use snake_session::{Name, Verdict};

use crate::components::friends::Pips;
use crate::state::Gamepad;
use crate::text::tr_with;

/// How the game and the connection stand.
#[component]
pub fn Tally(pad: Gamepad, code: RoomCode) -> impl IntoView {
    let Gamepad { game, news, .. } = pad;
    let heading = tr_with(move |t| match game.get().map(|game| game.phase) {
        Some(Phase::Paused) if !news.get().missing.is_empty() => {
            (t.waiting_for)(&news.get().missing.join(t.list_separator))
        }
        Some(Phase::Paused) => t.start_resumes.into(),
        Some(Phase::Won | Phase::Over) if let Some(round) = news.get().round => t.verdict(
            &Verdict::of_round(round.winner.map(Name::Given), round.is_last),
        ),
        Some(Phase::Won) => t.you_won.into(),
        Some(Phase::Over) => t.game_over.into(),
        _ => t.score.into(),
    });
    let standing = tr_with(move |t| match pad.status.get() {
        Status::Refused(reason) if reason != CloseReason::ScreenAway => t.refusal(reason),
        _ if pad.is_stranded.get() => t.stranded.into(),
        Status::Refused(_) => t.waiting_for_screen.into(),
        Status::Dialling | Status::NoServer => t.dialling.into(),
        Status::CutOff => t.cut_off.into(),
        Status::Connected if pad.snake.get().is_some() => t.steering.into(),
        Status::Connected => t.not_steering.into(),
    });
    let connection = tr_with(move |t| match pad.round_trip_ms.get() {
        Some(ms) => format!("{code} · {}", (t.round_trip)(ms)),
        None => String::new(),
    });

    view! {
        <div class="tally">
            <span hidden=pad.is_lost prop:textContent=heading />
            <b hidden=pad.is_lost data-score="" prop:textContent=move || game.get().map_or(0, |it| it.score) />
            {move || news.get().round.map(|it| view! { <Pips wins=it.wins /> })}
            <p role="status" prop:textContent=standing />
            <small translate="no">{connection}</small>
        </div>
    }
}
