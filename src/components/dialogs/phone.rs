use leptos::prelude::*;
use snake_protocol::Pad;

use super::qr_code::QrCode;
use crate::components::pad::CodeForm;
use crate::components::ui::{Select, Toggle, ToolButton, icon, options};
use crate::phone::{Relay, Room};
use crate::platform::address;
use crate::reactive::{When, context, derive, each};
use crate::text::{compose, tr};

#[component]
pub fn PhoneDialog() -> impl IntoView {
    let room = context::<&Room>();
    view! {
        <Invitation />
        <When is=move || room.relay.get() == Relay::Connected>
            <p class="hint" hidden=derive(move || !room.pads.read().is_empty())>
                {tr(|t| t.no_phones)}
            </p>
            {each(move || room.pads.get().into_iter().map(|pad| view! { <PhoneRow pad /> }))}
            <Toggle
                label=tr(|t| t.lock_room)
                checked=derive(move || room.locked.get())
                on_change=Callback::new(move |on| room.lock(on))
            />
            <div class="be-the-pad">
                <h3>{tr(|t| t.be_the_pad)}</h3>
                <CodeForm typed=String::new() />
            </div>
        </When>
    }
}

/// Opens the room, and shows the QR code, room code and link that lead to it.
#[component]
pub fn Invitation() -> impl IntoView {
    let room = context::<&Room>();
    room.inviting.set(true);
    on_cleanup(move || room.inviting.set(false));

    let is_connected = move || room.relay.get() == Relay::Connected;
    let is_reachable = move || !room.addresses.read().is_empty();
    let picked = RwSignal::new(String::new());
    let base = derive(move || {
        let addresses = room.addresses.read();
        addresses
            .iter()
            .find(|&it| *it == picked.get())
            .or(addresses.first())
            .cloned()
            .unwrap_or_else(address::page)
    });
    let code = derive(move || {
        room.code
            .get()
            .map(|code| code.to_string())
            .unwrap_or_default()
    });
    let link = derive(move || format!("{}?pad={}", base.get(), code.get()));
    let addresses = options(move |_| {
        room.addresses
            .get()
            .into_iter()
            .map(|it| (it.clone(), it))
            .collect()
    });
    let advice = compose(move |t| match room.relay.get() {
        Relay::Connected if is_reachable() => t.scan.into(),
        Relay::Connected => t.only_loopback.into(),
        Relay::Unreachable => t.no_relay.into(),
        Relay::Refused(reason) => t.refusal(reason),
        Relay::Unused | Relay::Dialling => t.dialling.into(),
    });
    let needs_command =
        move || room.relay.get() == Relay::Unreachable || (is_connected() && !is_reachable());

    view! {
        <div class="invitation">
            <When is=move || is_connected() && is_reachable()>
                <QrCode link />
            </When>
            <div>
                <p role="status">{advice}</p>
                <code hidden=derive(move || !needs_command())>"scripts/serve --lan"</code>
                <When is=is_connected>
                    <strong data-room-code="">{code}</strong>
                    <a data-pad-link="" href=link target="_blank">
                        {link}
                    </a>
                </When>
                <When is=move || { room.addresses.read().len() > 1 }>
                    <Select
                        label=tr(|t| t.address)
                        options=addresses.clone()
                        value=base
                        on_change=Callback::new(move |it| picked.set(it))
                    />
                </When>
            </div>
        </div>
    }
}

#[component]
fn PhoneRow(pad: Pad) -> impl IntoView {
    let room = context::<&Room>();
    let number = pad.seat.index() as u8;
    let name = compose(move |t| {
        room.name_of(number)
            .unwrap_or_else(|| (t.phone)(number + 1))
    });
    view! {
        <div class="row">
            <span>
                {name}" "<b class="badge" hidden=pad.connected>
                    {tr(|t| t.away)}
                </b>
            </span>
            <ToolButton
                label=compose(move |t| (t.remove)(&name.get()))
                icon=icon::CLOSE
                on_press=move || room.remove(pad.seat)
            />
        </div>
    }
}
