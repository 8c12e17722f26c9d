//! The player's name on what they share.

use leptos::prelude::*;
use snake_core::Replay;

use crate::components::ui::LabelField;
use crate::platform::address;
use crate::state::Play;
use crate::text::tr;

#[component]
pub fn NameField() -> impl IntoView {
    let play = expect_context::<Play>();
    view! {
        <LabelField
            label=tr(|t| t.your_name)
            value=move || play.settings.read().name.clone()
            most_chars=Replay::MAX_NAME_CHARS
            on_input=move |name: String| play.change_settings(|it| it.name.clone_from(&name))
        />
    }
}

/// The link `#kind=…` to the replay with this code, under the player's name unless it has one.
pub fn use_signed_link(kind: &'static str, code: &str) -> Signal<String> {
    let Play { settings, mode, .. } = expect_context();
    let replay = Replay::decode(code).ok();
    Signal::derive(move || {
        let Some(replay) = replay.clone() else {
            return address::page();
        };
        // What is only being watched may be anybody's run.
        let signed = if mode.read().is_replay() {
            replay
        } else {
            replay.with_name(&settings.read().name)
        };
        address::link(kind, &signed.encode())
    })
}
