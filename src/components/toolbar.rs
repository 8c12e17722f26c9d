use leptos::prelude::*;

use super::ui::{ToolButton, icon};
use crate::platform::device;
use crate::play::Play;
use crate::reactive::{When, context, derive};
use crate::setup::View;
use crate::text::tr;

#[component]
pub fn Toolbar() -> impl IntoView {
    let play = context::<&Play>();
    let has_sound = derive(move || play.store.settings.read().sound);
    let sound_icon = derive(move || {
        if has_sound.get() {
            icon::SOUND
        } else {
            icon::MUTED
        }
        .to_owned()
    });
    let is_3d = derive(move || play.view() == View::Isometric);

    view! {
        <div class="toolbar">
            // These come first, so that no other button takes their place when they go. In every
            // other phase a card or the replay's own bar has them.
            <div class="toolbar while-live">
                <When is=move || play.phase.get().is_live() && !play.mode.read().is_replay()>
                    <ToolButton
                        label=tr(|t| t.pause)
                        icon=icon::PAUSE
                        on_press=move || play.pause()
                    />
                    <ToolButton label=tr(|t| t.exit) icon=icon::EXIT on_press=move || play.exit() />
                </When>
            </div>
            <ToolButton
                label=tr(|t| t.view_3d)
                icon=icon::CUBE
                pressed=is_3d
                on_press=move || play.switch_view()
            />
            <ToolButton
                label=tr(|t| t.sound)
                icon=sound_icon
                pressed=has_sound
                on_press=move || play.switch_sound()
            />
            <FullscreenButton />
        </div>
    }
}

#[component]
pub fn FullscreenButton() -> impl IntoView {
    device::has_fullscreen().then(|| {
        view! {
            <ToolButton
                label=tr(|t| t.fullscreen)
                icon=icon::FULLSCREEN
                on_press=device::toggle_fullscreen
            />
        }
    })
}
