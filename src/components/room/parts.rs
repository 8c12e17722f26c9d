//! What the room's card and its panel both have.

use leptos::prelude::*;
use snake_online::ToServer;
use snake_session::intent::{Intent, RoomIntent};
use snake_session::progress::Unlockable;
use snake_session::screens::RoomView;
use snake_session::settings::{AsText, Choice, SettingChange, Skin};

use crate::components::friends::{Invitation, loopback_advice};
use crate::components::results::{NameField, ShareButton};
use crate::components::ui::{Select, SelectOption, Toggle};
use crate::platform::address;
use crate::state::{RecordsContext, SettingsContext, setting, use_records, use_send, use_settings};
use crate::text::{sentences, tr, tr_with, use_text};

/// The address at which others can load the page: the one that led here, or the server's first if
/// that works only on this machine.
fn public_page(room: Memo<RoomView>) -> Option<String> {
    address::public_page().or(room.read().info.addresses.first().cloned())
}

pub fn link_to(room: Memo<RoomView>) -> Signal<String> {
    Signal::derive(move || {
        format!(
            "{}?join={}",
            public_page(room).unwrap_or_else(address::page),
            room.read().info.code
        )
    })
}

#[component]
pub fn RoomInvitation(room: Memo<RoomView>) -> impl IntoView {
    let send = use_send();
    let share = |text: Signal<String>| {
        view! {
            <div class="tabs">
                <ShareButton copy_label=tr("button-copy-link") text is_signed=false />
            </div>
        }
        .into_any()
    };

    view! {
        <Invitation
            code=room.read_untracked().info.code
            parameter="join"
            addresses=move || Vec::from_iter(public_page(room))
            qr_label=tr("room-qr-code")
            advice=tr_with(move |t| match public_page(room) {
                Some(_) => String::new(),
                None => sentences([t.get("room-only-here"), loopback_advice(t)]),
            })
            more=share
        />
        <Show when=move || room.read().is_owner>
            <Toggle
                label=tr("phones-lock-room")
                checked=move || room.read().info.is_locked
                on_change=move |on| send(Intent::Room(RoomIntent::Send(ToServer::Lock(on))))
            />
        </Show>
    }
}

#[component]
pub fn NameAndSkin() -> impl IntoView {
    let SettingsContext { settings, .. } = use_settings();
    let RecordsContext { records, .. } = use_records();
    let (text, choose) = (use_text(), setting(SettingChange::Skin));
    let items = move || {
        let is_owned = |&&skin: &&Skin| records.read().lock_on(Unlockable::Skin(skin)).is_none();
        Vec::from_iter(
            Skin::ALL
                .iter()
                .filter(is_owned)
                .map(|&skin| SelectOption::of(skin, &text.read())),
        )
    };

    view! {
        <div class="pairs">
            <NameField />
            <Select
                label=tr("room-skin")
                items
                value=move || settings.get().skin.to_text()
                on_change=move |id: String| choose(Skin::from_id(&id).unwrap_or_default())
            />
        </div>
    }
}
