use leptos::prelude::*;
use snake_protocol::RoomCode;

use super::qr_code::QrCode;
use crate::components::ui::{LiveText, Select, SelectOption};
use crate::platform::address;
use crate::text::tr;

/// The QR code, the room code and the link that lead to a room.
#[component]
pub fn Invitation(
    code: RoomCode,
    /// The query parameter that carries the code: `pad` or `join`.
    parameter: &'static str,
    /// Where others can load the page, likeliest first. With none, there is nothing to scan.
    #[prop(into)]
    addresses: Signal<Vec<String>>,
    qr_label: Signal<String>,
    advice: Signal<String>,
    /// Builds extra content from the link, to show beneath it.
    #[prop(optional, into)]
    more: Option<Callback<(Signal<String>,), AnyView>>,
) -> impl IntoView {
    let (picked, set_picked) = signal(String::new());
    let page = move || {
        let addresses = addresses.get();
        let picked = addresses.iter().find(|&address| *address == picked.get());
        (picked.or(addresses.first()).cloned()).unwrap_or_else(address::page)
    };
    let link = Signal::derive(move || format!("{}?{parameter}={code}", page()));
    let items = move || {
        Vec::from_iter(
            addresses
                .get()
                .iter()
                .map(|address| SelectOption::new(address, address)),
        )
    };

    view! {
        <div class="invitation">
            <Show when=move || !addresses.get().is_empty()>
                <QrCode label=qr_label link />
            </Show>
            <div>
                <p role="status" hidden=move || advice.get().is_empty()><LiveText text=advice /></p>
                <strong data-room-code="" translate="no">
                    {code.to_string()}
                </strong>
                <a
                    data-pad-link=(parameter == "pad").then_some("")
                    data-invite-link=(parameter == "join").then_some("")
                    href=link
                    target="_blank"
                    translate="no"
                >
                    <LiveText text=link />
                </a>
                <Show when=move || { addresses.get().len() > 1 }>
                    <Select
                        label=tr("phones-address")
                        items
                        value=page
                        on_change=move |address| set_picked.set(address)
                    />
                </Show>
                {more.map(|more| more.run((link,)))}
            </div>
        </div>
    }
}
