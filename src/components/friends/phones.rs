use leptos::prelude::*;
use snake_online::ConnectionStatus;
use snake_session::intent::Intent;
use snake_session::net::PadIntent;

use super::code_form::PadCodeForm;
use super::host_advice::{NoServerAdvice, loopback_advice};
use super::invitation::Invitation;
use super::members::Members;
use crate::components::ui::Toggle;
use crate::platform::address;
use crate::state::{PlayersContext, use_players, use_send};
use crate::text::{sentences, tr, tr_with};

/// The dialog behind "Use phone".
#[component]
pub fn Phones() -> impl IntoView {
    view! {
        <PhoneInvitation />
        <PhoneList />
        <BeTheGamepad />
    }
}

/// The form with which this device becomes another screen's gamepad.
#[component]
pub fn BeTheGamepad() -> impl IntoView {
    let PlayersContext { pads, .. } = use_players();
    view! {
        <Show when=move || pads.get().is_some_and(|room| room.status == ConnectionStatus::Connected)>
            <div class="be-the-pad">
                <h3>{tr("phones-be-the-pad")}</h3>
                <PadCodeForm />
            </div>
        </Show>
    }
}

/// How a phone joins, or why none can.
#[component]
pub fn PhoneInvitation() -> impl IntoView {
    let PlayersContext { pads, .. } = use_players();
    let standing = Memo::new(move |_| pads.get().map(|room| (room.status, room.code)));
    let addresses = Memo::new(move |_| {
        address::for_others(&pads.get().map(|room| room.addresses).unwrap_or_default())
    });
    let is_reachable = move || !addresses.read().is_empty();

    move || match standing.get() {
        Some((ConnectionStatus::Connected, code)) => view! {
            <Invitation
                code
                parameter="pad"
                addresses
                qr_label=tr("phones-qr-code")
                advice=tr_with(move |t| match is_reachable() {
                    true => t.get("phones-scan"),
                    false => sentences([t.get("phones-unreachable"), loopback_advice(t)]),
                })
            />
        }
        .into_any(),
        Some((ConnectionStatus::NoServer, _)) => view! {
            <p role="status">{tr("phones-no-server")}</p>
            <NoServerAdvice />
        }
        .into_any(),
        Some((ConnectionStatus::Refused(reason), _)) => {
            view! { <p role="status">{tr_with(move |t| t.refusal(reason))}</p> }.into_any()
        }
        _ => view! { <p role="status">{tr("phones-connecting")}</p> }.into_any(),
    }
}

/// The phones in the room, and the means to turn them away.
#[component]
pub fn PhoneList() -> impl IntoView {
    let everyone = use_players();
    let send = use_send();
    let info = move || {
        everyone
            .pads
            .get()
            .filter(|room| room.status == ConnectionStatus::Connected)
    };
    let members = Memo::new(move |_| info().map(|room| room.members).unwrap_or_default());
    let is_wanted = move || everyone.is_inviting_pads.get() || !members.read().is_empty();
    view! {
        <Show when=move || info().is_some() && is_wanted()>
            <p hidden=move || !members.read().is_empty() class="hint">
                {tr("phones-none")}
            </p>
            <Members members />
            <Toggle
                label=tr("phones-lock-room")
                checked=move || info().is_some_and(|room| room.is_locked)
                on_change=move |on| send(Intent::Pads(PadIntent::Lock(on)))
            />
        </Show>
    }
}
