//! A room on a server: its card, and what is said of it during a match.
//!
//! May use: `board`, `friends`, `modes`, `results`, `ui`.

mod colours;
mod lobby;
mod panel;
mod parts;
mod removal;
mod rules;
mod seats;
mod status;

pub use colours::seat_colours;
pub use panel::RoomPanel;
pub use status::{ConnectionBadge, OnlineResult, RoomEvents};

use leptos::prelude::*;
use snake_online::{ConnectionStatus, ToServer};
use snake_protocol::CloseReason;
use snake_session::intent::{Intent, Navigation, RoomIntent};
use snake_session::route::Dialog;
use snake_session::screens::RoomView;

use crate::components::friends::{NoServerAdvice, RoomCodeForm};
use crate::components::ui::{Button, LiveText, ReloadButton, icon};
use crate::state::{RoomContext, sending, use_room, use_send};
use crate::text::{tr, tr_with};
use lobby::RoomLobby;

/// The room's view, which keeps its last value, since the room is left a moment before its
/// components go.
fn use_room_view() -> Option<Memo<RoomView>> {
    let RoomContext { room_view, .. } = use_room();
    let first = room_view.get_untracked()?;
    Some(Memo::new(move |_| room_view.get().unwrap_or(first.clone())))
}

fn ordering(order: ToServer) -> Callback<()> {
    sending(Intent::Room(RoomIntent::Send(order)))
}

/// The menu's button that leads back to an online room.
#[component]
pub fn BackToRoom() -> impl IntoView {
    let RoomContext { room_left, .. } = use_room();
    move || {
        let on_press = sending(Navigation::JoinRoom(room_left.get()?));
        Some(view! { <Button label=tr("menu-back-to-room") icon=icon::PEOPLE on_press /> })
    }
}

/// The card that replaces the menu while the page is in a room and no round shows.
#[component]
pub fn RoomCard() -> impl IntoView {
    let room = use_room_view()?;
    let title = tr_with(move |t| {
        room.read()
            .headline
            .as_ref()
            .filter(|_| room.read().is_in)
            .map_or(t.get("menu-friends"), |headline| t.headline(headline))
    });
    let is_in = move || room.read().is_in;
    Some(view! {
        <div class="overlay dimmed">
            <div class="card room" class:wide=is_in>
                <header>
                    <h2><LiveText text=title /></h2>
                    <b hidden=move || !is_in() translate="no">
                        <LiveText text=move || room.read().info.code.to_string() />
                    </b>
                </header>
                <Show when=is_in fallback=move || view! { <JoinStatus room /> }>
                    <RoomLobby room />
                </Show>
            </div>
        </div>
    })
}

/// Why the page is not in the room, and what can be done about it.
#[component]
fn JoinStatus(room: Memo<RoomView>) -> impl IntoView {
    let status = Memo::new(move |_| room.read().info.status);
    let send = use_send();
    let reason = tr_with(move |t| match status.get() {
        ConnectionStatus::NoServer => t.get("room-no-server"),
        ConnectionStatus::Refused(reason) => t
            .limit_reached(reason)
            .unwrap_or_else(|| t.room_refusal(reason)),
        _ => t.get("phones-connecting"),
    });
    let has_no_server = move || status.get() == ConnectionStatus::NoServer;
    let is_missing = move || status.get() == ConnectionStatus::Refused(CloseReason::NoRoom);
    let is_removed = move || status.get() == ConnectionStatus::Refused(CloseReason::Removed);
    let may_reload = move || match status.get() {
        ConnectionStatus::Refused(
            CloseReason::NoRoom | CloseReason::Removed | CloseReason::BadRules,
        ) => false,
        ConnectionStatus::Refused(reason) => !reason.should_retry(),
        _ => false,
    };
    let play_here = move || {
        send(Intent::Go(Navigation::Back));
        send(Intent::Go(Navigation::Open(Dialog::Lobby)));
    };

    view! {
        <p role="status"><LiveText text=reason /></p>
        <Show when=has_no_server>
            <NoServerAdvice />
        </Show>
        <Show when=is_removed>
            <p class="hint">{tr("room-may-be-readmitted")}</p>
        </Show>
        <Show when=is_missing>
            <RoomCodeForm typed=room.read_untracked().info.code.to_string() />
            <p class="hint">{tr("room-not-for-pads")}</p>
        </Show>
        <div class="actions">
            <Show when=has_no_server>
                <Button label=tr("room-play-here") look="primary" on_press=play_here />
            </Show>
            <Show when=may_reload>
                <ReloadButton look="primary" />
            </Show>
            <Button label=tr("button-exit") look="wide" on_press=sending(Navigation::Back) />
        </div>
    }
}
