use leptos::prelude::*;
use snake_online::{MatchStage, ToServer};
use snake_session::intent::{Intent, MenuIntent, Navigation, RoomIntent};
use snake_session::screens::RoomView;

use super::parts::{NameAndSkin, RoomInvitation, link_to};
use super::removal::{RemovalQuestion, RemovedMembers};
use super::rules::{RulePicker, RulesShown};
use super::seats::Seats;
use crate::components::friends::Members;
use crate::components::ui::{Button, LiveText, icon};
use crate::state::{sending, use_send};
use crate::text::{tr, tr_with};

/// The room's card for somebody who is in it.
#[component]
pub fn RoomLobby(room: Memo<RoomView>) -> impl IntoView {
    let may_choose = move || room.read().is_owner && room.read().stage == MatchStage::Lobby;
    let watchers = Memo::new(move |_| {
        Vec::from_iter(
            room.get()
                .info
                .members
                .into_iter()
                .filter(|member| member.is_watching),
        )
    });

    view! {
        <Show when=move || room.read().was_reset>
            <p class="row reset" role="status">
                {tr("room-was-reset")}
            </p>
        </Show>
        <Seats room link=link_to(room) />
        <Members members=watchers />
        <RemovedMembers room />
        <div class="columns">
            <div class="choices">
                <NameAndSkin />
                <RoomInvitation room />
            </div>
            <div class="choices">
                <Show when=may_choose fallback=move || view! { <RulesShown room /> }>
                    <RulePicker room />
                </Show>
            </div>
        </div>
        <RemovalQuestion room attr:class="footer">
            <Footer room />
        </RemovalQuestion>
    }
}

#[component]
fn Footer(room: Memo<RoomView>) -> impl IntoView {
    let send = use_send();
    let (is_host, is_ready) = (move || room.read().is_host, move || room.read().is_ready);
    let is_short = move || room.read().seats.iter().flatten().count() < 2;
    // A match that a restart has interrupted goes on by itself.
    let is_midway = move || matches!(room.read().stage, MatchStage::Playing | MatchStage::Between);
    let outlook = tr_with(move |t| match is_host() {
        _ if is_midway() => t.get("room-next-round-soon"),
        false if room.read().is_host_away => t.get("room-host-is-away"),
        false => t.get("room-host-starts"),
        true if is_short() => t.get("room-needs-two"),
        true if !room.read().is_owner => t.get("room-you-stand-in"),
        true => t.get("room-match-note"),
    });
    let start = tr_with(move |t| {
        if room.read().stage == MatchStage::Decided {
            t.get("party-rematch")
        } else {
            t.get("button-start")
        }
    });
    let ready = move || {
        view! {
            <Button
                label=tr("room-ready")
                icon=icon::CHECK
                look="primary"
                on_press=move || send(
                    Intent::Room(RoomIntent::Send(ToServer::Ready(!is_ready()))),
                )
                attr:aria-pressed=move || is_ready().to_string()
            />
        }
    };

    view! {
        <p class="hint" role="status"><LiveText text=outlook /></p>
        <div class="actions">
            <Show when=is_host fallback=ready>
                <Button
                    label=start
                    icon=icon::PLAY
                    look="primary"
                    on_press=sending(MenuIntent::Start)
                    attr:disabled=move || is_short() || is_midway()
                />
            </Show>
            <Show when=move || room.read().is_owner && room.read().stage == MatchStage::Decided>
                <Button
                    label=tr("room-to-lobby")
                    on_press=super::ordering(ToServer::Lobby)
                />
            </Show>
            <Button label=tr("button-exit") on_press=sending(Navigation::Back) />
        </div>
    }
}
