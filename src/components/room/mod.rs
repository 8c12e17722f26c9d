//! A room on a server: its card, and what is said of it during a match.

mod colours;
mod host_choices;
mod inside;
mod status;

use leptos::prelude::*;
use snake_online::Status;
use snake_protocol::CloseReason;
use snake_session::{Dialog, Intent};

use super::ui::{Button, ReloadButton};
use crate::state::{Company, sending, use_send};
use crate::text::{tr, tr_with};
pub use colours::seat_colours;
use inside::Inside;
pub use status::{LineStatus, OnlineResult};

/// It takes the menu's place for as long as the page is in a room and no match is on.
#[component]
pub fn RoomCard() -> impl IntoView {
    let Company { gathering, .. } = expect_context();
    let first = gathering.get_untracked()?;
    // The room is left a moment before this card goes.
    let room = Memo::new(move |_| gathering.get().unwrap_or(first.clone()));
    let status = Memo::new(move |_| room.read().meeting.status);
    let is_in = move || room.read().is_in;
    Some(view! {
        <div class="overlay dimmed">
            <div class="card room" class:wide=is_in>
                <h2>{tr(|t| t.friends)}</h2>
                <Show when=is_in fallback=move || view! { <Outside status /> }>
                    <Inside room />
                </Show>
            </div>
        </div>
    })
}

/// Why the page is not in the room, and what can be done about it.
#[component]
fn Outside(status: Memo<Status>) -> impl IntoView {
    let send = use_send();
    let reason = tr_with(move |t| match status.get() {
        Status::NoServer => t.rooms.no_server.into(),
        Status::Refused(reason) => t.room_refusal(reason),
        _ => t.dialling.into(),
    });
    let may_retry = move || {
        let is_final = |it| matches!(it, CloseReason::Removed | CloseReason::BadRules);
        matches!(status.get(), Status::Refused(reason) if !is_final(reason))
    };
    let play_here = move || {
        send(Intent::Exit);
        send(Intent::Open(Dialog::Lobby));
    };

    view! {
        <p role="status" prop:textContent=reason />
        <div class="actions">
            <Show when=move || status.get() == Status::NoServer>
                <Button label=tr(|t| t.rooms.play_here) look="primary" on_press=play_here />
            </Show>
            <Show when=may_retry>
                <ReloadButton look="primary" />
            </Show>
            <Button label=tr(|t| t.exit) look="wide" on_press=sending(Intent::Exit) />
        </div>
    }
}
