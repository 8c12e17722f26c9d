use leptos::prelude::*;
use snake_online::{ConnectionStatus, ToServer};
use snake_session::intent::{GameIntent, Navigation};
use snake_session::play::GameSummary;
use snake_session::route::Dialog;

use super::ordering;
use crate::components::results::{ResultFigures, Share};
use crate::components::ui::{Button, LiveText, icon};
use crate::state::{RoomContext, sending, use_room};
use crate::text::{tr, tr_with};

/// The delay to the server, or that there is no connection.
#[component]
pub fn ConnectionBadge() -> impl IntoView {
    let RoomContext {
        room_view,
        round_trip_ms,
        ..
    } = use_room();
    let is_cut_off = move || {
        room_view
            .get()
            .is_some_and(|room| room.info.status == ConnectionStatus::CutOff)
    };
    let delay = tr_with(move |t| {
        let delay = t.format(
            "gamepad-round-trip",
            &[("ms", &round_trip_ms.get().unwrap_or(0))],
        );
        match room_view.get().and_then(|room| room.own_snake) {
            Some(_) => delay,
            None => format!("{} · {delay}", t.get("room-watching")),
        }
    });
    view! {
        <small class="delay" hidden=move || round_trip_ms.get().is_none()>
            <LiveText text=delay />
        </small>
        <p class="prompt cut-off" role="status" hidden=move || !is_cut_off()>
            {tr("gamepad-cut-off")}
        </p>
    }
}

/// Who has just come or gone. Each line fades by itself.
#[component]
pub fn RoomEvents() -> impl IntoView {
    let RoomContext { room_view, .. } = use_room();
    view! {
        <div class="room-events" role="log">
            <For
                each=move || room_view.get().map(|room| room.room_events).unwrap_or_default()
                key=|entry| entry.0
                let((_, name, event))
            >
                <p>
                    <LiveText text=tr_with(move |t| t.room_event(&name, event)) />
                </p>
            </For>
        </div>
    }
}

/// The result card of an online round. Only a rematch waits for anybody.
#[component]
pub fn OnlineResult(summary: GameSummary) -> impl IntoView {
    let RoomContext { room_view, .. } = use_room();
    let is_decided = summary.is_won;
    let may_order = move || is_decided && room_view.get().is_some_and(|room| room.is_host);
    let is_owner = move || room_view.get().is_some_and(|room| room.is_owner);
    view! {
        <ResultFigures summary=summary.clone() />
        <p class="hint" hidden=may_order>
            {tr_with(move |t| {
                if is_decided { t.get("room-host-starts") } else { t.get("room-next-round-soon") }
            })}
        </p>
        <Show when=may_order>
            <div class="actions">
                <Button
                    label=tr("party-rematch")
                    icon=icon::RESTART
                    look="primary"
                    on_press=sending(GameIntent::Restart)
                />
                <Show when=is_owner>
                    <Button label=tr("room-to-lobby") on_press=ordering(ToServer::Lobby) />
                </Show>
            </div>
        </Show>
        <Share summary is_in_room=true>
            <Button
                label=tr("room-title")
                icon=icon::PEOPLE
                look="tab"
                on_press=sending(Navigation::Open(Dialog::Room))
            />
            <Button
                label=tr("button-exit")
                icon=icon::EXIT
                look="tab"
                on_press=sending(Navigation::Back)
            />
        </Share>
    }
}
