use leptos::prelude::*;

use crate::components::friends::QrCode;
use crate::components::results::ShareButton;
use crate::online::Online;
use crate::platform::address;
use crate::state::Play;
use crate::text::tr;

/// The link, the code and the QR code that lead to the room.
#[component]
pub fn InviteLink() -> impl IntoView {
    let (Play { gathering, .. }, online) = (expect_context(), expect_context::<Online>());
    let code = Memo::new(move |_| online.code().map(|it| it.to_string()).unwrap_or_default());
    // The address that led here leads others here too, unless it is this machine's own.
    let public_page = Memo::new(move |_| match address::is_loopback() {
        true => gathering.read().as_ref()?.addresses.first().cloned(),
        false => Some(address::page()),
    });
    let link = Signal::derive(move || {
        format!(
            "{}?join={}",
            public_page.get().unwrap_or_else(address::page),
            code.get()
        )
    });

    view! {
        <div class="invite">
            <Show
                when=move || public_page.read().is_some()
                fallback=|| view! { <p class="hint">{tr(|t| t.rooms.only_here)}</p> }
            >
                <QrCode link label=tr(|t| t.rooms.qr_label) />
            </Show>
            <div class="invitation">
                <div>
                    <strong data-room-code="" translate="no" prop:textContent=code />
                    <a
                        data-invite-link=""
                        href=link
                        target="_blank"
                        translate="no"
                        prop:textContent=link
                    />
                    <ShareButton copy_label=tr(|t| t.copy_link) text=link is_signed=false />
                </div>
            </div>
        </div>
    }
}
