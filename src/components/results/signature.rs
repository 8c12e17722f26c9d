//! The player's name on what they share.

use std::sync::Arc;

use leptos::prelude::*;
use snake_core::{Edition, Replay};
use snake_session::progress::DailyDate;
use snake_session::route::ReplayLink;
use snake_session::settings::SettingChange;

use crate::components::ui::LabelField;
use crate::platform::address;
use crate::state::{
    PlayersContext, RecordsContext, RoomContext, SettingsContext, setting, use_players,
    use_records, use_room, use_settings,
};
use crate::text::{tr, tr_with};

#[component]
pub fn NameField() -> impl IntoView {
    let SettingsContext { settings, .. } = use_settings();
    view! {
        <LabelField
            label=tr("share-your-name")
            value=move || settings.get().name.clone()
            most_chars=Replay::MAX_NAME_CHARS
            on_input=setting(SettingChange::Name)
        />
    }
}

/// The address of a `link` to the replay with this code. It bears the player's name and id if the
/// run is theirs, and after an online round everybody's name.
pub fn use_signed_link(
    link: fn(Arc<str>) -> ReplayLink,
    code: &str,
    is_own: bool,
) -> Signal<String> {
    let SettingsContext { settings, .. } = use_settings();
    let RecordsContext { records, .. } = use_records();
    let RoomContext { room_view, .. } = use_room();
    let PlayersContext { players, .. } = use_players();
    let replay = Replay::decode(code).ok();
    tr_with(move |t| {
        let Some(mut replay) = replay.clone() else {
            return address::page();
        };
        if is_own {
            let day = Edition::of(&replay).map(|edition| DailyDate::on(edition.day()));
            let id = day.and_then(|day| records.read().sender_id(day));
            replay = replay.with_name(&settings.get().name).with_sender(id);
        }
        // A room's server knows the address at which others can load the page.
        let mut page = address::page();
        if let Some(room) = room_view.get() {
            let names = Vec::from_iter(players.get().iter().map(|player| t.name(&player.name)));
            replay = replay.with_player_names(names.iter().map(String::as_str));
            page = address::for_others(&room.info.addresses)
                .first()
                .cloned()
                .unwrap_or(page);
        }
        format!("{page}{}", link(replay.encode().into()))
    })
}
