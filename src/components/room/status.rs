use leptos::prelude::*;
use snake_online::{Status, ToServer};
use snake_session::Intent;

use super::{is_host, order};
use crate::components::ui::{Button, icon};
use crate::state::Play;
use crate::text::tr;

/// The delay to the server, or that there is no connection.
#[component]
pub fn LinkStatus() -> impl IntoView {
    let Play {
        gathering,
        round_trip_ms,
        mode,
        ..
    } = expect_context();
    let is_cut_off = move || {
        gathering
            .read()
            .as_ref()
            .is_some_and(|it| it.status == Status::CutOff)
    };
    let delay = tr(move |t| {
        let is_watching = mode.read().online().is_some_and(|it| it.you.is_none());
        let delay = (t.round_trip)(round_trip_ms.get().unwrap_or(0));
        if is_watching {
            format!("{} · {delay}", t.rooms.watching)
        } else {
            delay
        }
    });
    view! {
        <small class="delay" hidden=move || mode.read().online().is_none() prop:textContent=delay />
        <p class="prompt cut-off" role="status" hidden=move || !is_cut_off()>
            {tr(|t| t.cut_off)}
        </p>
    }
}

/// The ways on from a round's result. Only a rematch waits for anybody.
#[component]
pub fn AfterRound(is_decided: bool) -> impl IntoView {
    let play = expect_context::<Play>();
    let may_order = move || is_decided && is_host(play);
    view! {
        <p class="hint" hidden=may_order>
            {tr(move |t| if is_decided { t.rooms.host_starts } else { t.rooms.next_round_soon })}
        </p>
        <div class="actions">
            <Show when=may_order>
                <Button
                    label=tr(|t| t.rematch)
                    icon=icon::RESTART
                    look="primary"
                    on_press=move || play.send(Intent::Restart)
                />
                <Button
                    label=tr(|t| t.rooms.to_lobby)
                    on_press=move || order(play, ToServer::Lobby)
                />
            </Show>
            <Button label=tr(|t| t.exit) look="wide" on_press=move || play.send(Intent::Exit) />
        </div>
    }
}
