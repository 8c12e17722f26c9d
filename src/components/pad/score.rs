use leptos::prelude::*;
use snake_online::ConnectionStatus;
use snake_protocol::{CloseReason, PadPhase, RoomCode};
use snake_session::play::Headline;
use snake_session::settings::PlayerName;

use crate::components::friends::WinDots;
use crate::components::ui::LiveText;
use crate::state::PadContext;
use crate::text::tr_with;

/// How the game and the connection stand.
#[component]
pub fn PadScore(pad: PadContext, code: RoomCode) -> impl IntoView {
    let PadContext { game, news, .. } = pad;
    let heading = tr_with(move |t| match game.get().map(|game| game.phase) {
        Some(PadPhase::Paused) if !news.get().missing.is_empty() => t.format(
            "party-waiting-for",
            &[("names", &t.names(&news.get().missing))],
        ),
        Some(PadPhase::Paused) => t.get("gamepad-start-resumes"),
        Some(PadPhase::Won | PadPhase::Over) if let Some(round) = news.get().round => t.headline(
            &Headline::of_round(round.winner.map(PlayerName::Given), round.is_last),
        ),
        Some(PadPhase::Won) => t.get("gamepad-you-won"),
        Some(PadPhase::Over) => t.get("result-game-over"),
        _ => t.get("panel-score"),
    });
    let standing = tr_with(move |t| match pad.status.get() {
        ConnectionStatus::Refused(reason) if reason != CloseReason::ScreenAway => t.refusal(reason),
        _ if pad.is_stranded.get() => t.get("gamepad-stranded"),
        ConnectionStatus::Refused(_) => t.get("gamepad-waiting-for-screen"),
        ConnectionStatus::Dialling | ConnectionStatus::NoServer => t.get("phones-connecting"),
        ConnectionStatus::CutOff => t.get("gamepad-cut-off"),
        ConnectionStatus::Connected if pad.snake.get().is_some() => t.get("gamepad-steering"),
        ConnectionStatus::Connected => t.get("gamepad-not-steering"),
    });
    let connection = tr_with(move |t| match pad.round_trip_ms.get() {
        Some(ms) => format!(
            "{} · {}",
            t.isolated(&code.to_string()),
            t.format("gamepad-round-trip", &[("ms", &ms)])
        ),
        None => String::new(),
    });

    view! {
        <div class="tally">
            <span hidden=move || pad.is_lost.get()><LiveText text=heading /></span>
            <b hidden=move || pad.is_lost.get() data-score="">
                <LiveText text=move || game.get().map_or(0, |game| game.score).to_string() />
            </b>
            {move || news.get().round.map(|round| view! { <WinDots wins=round.wins /> })}
            <p role="status"><LiveText text=standing /></p>
            <small translate="no">{connection}</small>
        </div>
    }
}
