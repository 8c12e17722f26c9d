use leptos::prelude::*;

use super::qr_code::QrCode;
use crate::components::ui::{Item, Select};
use crate::phone::{Relay, Room};
use crate::platform::address;
use crate::text::tr;

const COMMAND: &str = "scripts/serve --lan";

/// Opens the room, and shows the QR code, room code and link that lead to it.
#[component]
pub fn Invitation() -> impl IntoView {
    let room = expect_context::<Room>();
    let Room {
        relay, addresses, ..
    } = room;
    room.invite();

    let is_connected = move || relay.get() == Relay::Connected;
    let is_reachable = move || !addresses.read().is_empty();
    let (picked, set_picked) = signal(String::new());
    let base = move || {
        let addresses = addresses.read();
        let picked = addresses.iter().find(|&it| *it == picked.get());
        picked
            .or(addresses.first())
            .cloned()
            .unwrap_or_else(address::page)
    };
    let code = Memo::new(move |_| room.code().to_string());
    let link = Signal::derive(move || format!("{}?pad={}", base(), code.get()));
    let items = move || {
        addresses
            .read()
            .iter()
            .map(|it| Item::new(it, it))
            .collect::<Vec<_>>()
    };
    let advice = tr(move |t| match relay.get() {
        Relay::Connected if is_reachable() => t.scan.into(),
        Relay::Connected => t.only_loopback.into(),
        Relay::Unreachable => t.no_relay.into(),
        Relay::Refused(reason) => t.refusal(reason),
        Relay::Dialling => t.dialling.into(),
    });

    view! {
        <div class="invitation">
            <Show when=move || is_connected() && is_reachable()>
                <QrCode label=tr(|t| t.qr_label) link />
            </Show>
            <div>
                <p role="status" prop:textContent=advice />
                <details hidden=move || relay.get() != Relay::Unreachable>
                    <summary>{tr(|t| t.for_hosts)}</summary>
                    <p>{tr(|t| t.relay_command)}</p>
                    <code>{COMMAND}</code>
                </details>

                <Show when=is_connected>
                    <code hidden=is_reachable>{COMMAND}</code>
                    <strong data-room-code="" translate="no">
                        {code}
                    </strong>
                    <a data-pad-link="" href=link target="_blank" translate="no">
                        {link}
                    </a>
                </Show>
                <Show when=move || { addresses.read().len() > 1 }>
                    <Select
                        label=tr(|t| t.address)
                        items
                        value=base
                        on_change=move |it| set_picked.set(it)
                    />
                </Show>
            </div>
        </div>
    }
}
