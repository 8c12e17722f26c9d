//! The player's name on what they share.

use std::sync::Arc;

use leptos::prelude::*;
use snake_core::Replay;
use snake_session::Link;
use snake_session::setup::Setting;

use crate::components::ui::LabelField;
use crate::platform::address;
use crate::state::{Choices, setting};
use crate::text::tr;

#[component]
pub fn NameField() -> impl IntoView {
    let Choices { settings, .. } = expect_context();
    view! {
        <LabelField
            label=tr(|t| t.your_name)
            value=move || settings.get().name.clone()
            most_chars=Replay::MAX_NAME_CHARS
            on_input=setting(Setting::Name)
        />
    }
}

/// The address of such a `link` to the replay with this code, under the player's name if it is theirs.
pub fn use_signed_link(link: fn(Arc<str>) -> Link, code: &str, is_own: bool) -> Signal<String> {
    let Choices { settings, .. } = expect_context();
    let replay = Replay::decode(code).ok();
    Signal::derive(move || {
        let signed = replay.clone().map(|it| match is_own {
            true => it.with_name(&settings.get().name),
            false => it,
        });
        signed.map_or_else(address::page, |it| {
            address::with_link(&link(it.encode().into()))
        })
    })
}
