use leptos::prelude::*;
use snake_session::choice::{Choice, Spelled};
use snake_session::setup::{Setting, Skin};
use snake_session::{Gathering, Intent, Reward};

use super::host_choices::HostChoices;
use crate::components::friends::{Invitation, Members};
use crate::components::results::{NameField, ShareButton};
use crate::components::ui::{Button, Item, Select, icon};
use crate::platform::address;
use crate::state::{Choices, Library, sending, setting};
use crate::text::{tr, tr_with, use_text};

/// The room's card for somebody who is in it.
#[component]
pub fn Inside(room: Memo<Gathering>) -> impl IntoView {
    let is_host = move || room.read().is_host;
    let is_short = move || room.read().skins.len() < 2;
    let outlook = tr_with(move |t| match is_host() {
        _ if room.read().is_midway => t.rooms.next_round_soon,
        false => t.rooms.host_starts,
        true if is_short() => t.rooms.needs_two,
        true => t.rooms.match_note,
    });
    // The address that led here leads others here too, unless it is this machine's own.
    let public_page =
        move || address::public_page().or(room.get().meeting.addresses.first().cloned());
    let share = |text: Signal<String>| {
        view! { <ShareButton copy_label=tr(|t| t.copy_link) text is_signed=false /> }.into_any()
    };

    view! {
        <div class="columns">
            <Invitation
                code=room.read_untracked().meeting.code
                parameter="join"
                addresses=move || Vec::from_iter(public_page())
                qr_label=tr(|t| t.rooms.qr_label)
                advice=tr_with(move |t| public_page().map_or(t.rooms.only_here, |_| ""))
                more=share
            />
            <div class="choices">
                <Members members=Memo::new(move |_| room.get().meeting.members) />
                <div class="pairs">
                    <NameField />
                    <SkinSelect />
                </div>
            </div>
        </div>
        <p
            class="row"
            prop:textContent=tr_with(move |t| {
                room.read().rules.map(|it| t.rules_name(&it)).unwrap_or_default()
            })
        />
        <Show when=is_host>
            <HostChoices room />
        </Show>
        <div class="footer">
            <p class="hint" role="status" prop:textContent=outlook />
            <div class="actions">
                <Show when=is_host>
                    <Button
                        label=tr(|t| t.start)
                        icon=icon::PLAY
                        look="primary"
                        on_press=sending(Intent::Start)
                        attr:disabled=move || is_short() || room.read().is_midway
                    />
                </Show>
                <Button label=tr(|t| t.exit) on_press=sending(Intent::Exit) />
            </div>
        </div>
    }
}

#[component]
fn SkinSelect() -> impl IntoView {
    let (Choices { settings, .. }, Library { records, .. }) = (expect_context(), expect_context());
    let (text, choose) = (use_text(), setting(Setting::Skin));
    let items = move || {
        let is_owned =
            |&&skin: &&Skin| Reward::Skin(skin).price() <= records.get().progress().total();
        Vec::from_iter(
            Skin::ALL
                .iter()
                .filter(is_owned)
                .map(|&it| Item::of(it, text.get())),
        )
    };
    view! {
        <Select
            label=tr(|t| t.rooms.skin)
            items
            value=move || settings.get().skin.spell()
            on_change=move |id| choose(Skin::from_id(&id).unwrap_or_default())
        />
    }
}
