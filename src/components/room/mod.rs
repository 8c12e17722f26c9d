//! A room on a server: its card, and what is said of it during a match.

mod host_choices;
mod invite_link;
mod members;
mod status;

use leptos::prelude::*;
use snake_core::Rules;
use snake_online::{Stage, Status, ToServer};
use snake_protocol::CloseReason;
use snake_session::choice::{Choice, Spelled};
use snake_session::setup::Skin;
use snake_session::{Gathering, Intent, Network, Reward};

use super::results::NameField;
use super::ui::{Button, Item, Select, icon};
use crate::platform::address;
use crate::state::Play;
use crate::text::{tr, use_text};
use host_choices::HostChoices;
use invite_link::InviteLink;
use members::Members;
pub use members::seat_colours;
pub use status::{AfterRound, LinkStatus};

fn order(play: Play, order: ToServer) {
    play.send(Intent::Network(Network::Order(order)));
}

fn is_host(play: Play) -> bool {
    play.gathering
        .read()
        .as_ref()
        .is_some_and(Gathering::is_host)
}

/// It takes the menu's place for as long as the page is in a room and no match is on.
#[component]
pub fn RoomCard() -> impl IntoView {
    let play = expect_context::<Play>();
    let is_in = move || {
        let is_known = |it: &Gathering| matches!(it.status, Status::Connected | Status::CutOff);
        play.gathering.read().as_ref().is_some_and(is_known)
    };
    view! {
        <div class="overlay dimmed">
            <div class="card room" class:wide=is_in>
                <h2>{tr(|t| t.friends)}</h2>
                <Show when=is_in fallback=Outside>
                    <Inside />
                </Show>
            </div>
        </div>
    }
}

#[component]
fn Inside() -> impl IntoView {
    let play = expect_context::<Play>();
    let snakes = move || {
        play.gathering
            .read()
            .as_ref()
            .map_or(0, |it| it.roster.snakes().count())
    };
    let rules = tr(move |t| {
        let rules = play
            .gathering
            .read()
            .as_ref()
            .and_then(|it| Rules::from_key(&it.roster.rules));
        rules.map(|rules| t.rules_name(&rules)).unwrap_or_default()
    });
    // A match that a restart has interrupted goes on by itself.
    let is_midway = move || {
        play.gathering
            .read()
            .as_ref()
            .is_some_and(|it| it.roster.stage != Stage::Lobby)
    };
    let outlook = tr(move |t| match (is_host(play), snakes()) {
        _ if is_midway() => t.rooms.next_round_soon,
        (false, _) => t.rooms.host_starts,
        (true, ..2) => t.rooms.needs_two,
        (true, _) => t.rooms.match_note,
    });

    view! {
        <div class="columns">
            <InviteLink />
            <div class="choices">
                <Members />
                <div class="pairs">
                    <NameField />
                    <SkinSelect />
                </div>
            </div>
        </div>
        <p class="row" prop:textContent=rules />
        <Show when=move || is_host(play)>
            <HostChoices />
        </Show>
        <div class="footer">
            <p class="hint" role="status" prop:textContent=outlook />
            <div class="actions">
                <Show when=move || is_host(play)>
                    <Button
                        label=tr(|t| t.start)
                        icon=icon::PLAY
                        look="primary"
                        on_press=move || play.send(Intent::Start)
                        attr:disabled=move || snakes() < 2 || is_midway()
                    />
                </Show>
                <Button label=tr(|t| t.exit) on_press=move || play.send(Intent::Exit) />
            </div>
        </div>
    }
}

#[component]
fn SkinSelect() -> impl IntoView {
    let (play, text) = (expect_context::<Play>(), use_text());
    let items = move || {
        let is_owned =
            |&&skin: &&Skin| Reward::Skin(skin).price() <= play.records.read().progress().total();
        Skin::ALL
            .iter()
            .filter(is_owned)
            .map(|&it| Item::of(it, text.get()))
            .collect::<Vec<_>>()
    };
    view! {
        <Select
            label=tr(|t| t.rooms.skin)
            items
            value=move || play.settings.read().skin.spell()
            on_change=move |id| {
                play.change_settings(|it| it.skin = Skin::from_id(&id).unwrap_or_default())
            }
        />
    }
}

/// Why the page is not in the room, and what can be done about it.
#[component]
fn Outside() -> impl IntoView {
    let play = expect_context::<Play>();
    let status = move || play.gathering.read().as_ref().map(|it| it.status);
    let reason = tr(move |t| match status() {
        Some(Status::NoServer) => t.rooms.no_server.into(),
        Some(Status::Refused(reason)) => t.room_refusal(reason),
        _ => t.dialling.into(),
    });
    let may_retry = move || {
        let is_final = |it| matches!(it, CloseReason::Removed | CloseReason::BadRules);
        matches!(status(), Some(Status::Refused(reason)) if !is_final(reason))
    };
    let play_here = move || {
        play.send(Intent::Exit);
        play.send(Intent::OpenLobby);
    };

    view! {
        <p role="status" prop:textContent=reason />
        <div class="actions">
            <Show when=move || status() == Some(Status::NoServer)>
                <Button label=tr(|t| t.rooms.play_here) look="primary" on_press=play_here />
            </Show>
            <Show when=may_retry>
                <Button label=tr(|t| t.rooms.reload) look="primary" on_press=address::reload />
            </Show>
            <Button label=tr(|t| t.exit) look="wide" on_press=move || play.send(Intent::Exit) />
        </div>
    }
}
