use leptos::prelude::*;
use snake_session::Intent;
use snake_session::setup::View;

use crate::components::ui::{ToolButton, icon};
use crate::platform::device;
use crate::state::Play;
use crate::text::tr;

#[component]
pub fn Toolbar() -> impl IntoView {
    let play = expect_context::<Play>();
    let has_sound = move || play.settings.read().sound;

    view! {
        <div class="toolbar">
            // These come first, so that no other button takes their place when they go. In every
            // other phase a card or the replay's own bar has them.
            <div class="toolbar while-live">
                <Show when=move || play.phase.get().is_live() && !play.mode.read().is_replay()>
                    <Show when=move || play.can_reset.get()>
                        <ToolButton
                            label=tr(|t| t.restart)
                            icon=icon::RESTART
                            on_press=move || play.send(Intent::Restart)
                        />
                    </Show>
                    <ToolButton
                        label=tr(|t| t.pause)
                        icon=icon::PAUSE
                        on_press=move || play.send(Intent::Pause)
                        attr:hidden=move || play.mode.read().online().is_some()
                    />
                    <ToolButton
                        label=tr(|t| t.exit)
                        icon=icon::EXIT
                        word=tr(|t| t.exit)
                        on_press=move || play.send(Intent::Exit)
                    />
                </Show>
            </div>
            <ToolButton
                label=tr(|t| t.view_3d)
                icon=icon::CUBE
                word=tr(|_| "3D")
                on_press=move || play.send(Intent::SwitchView)
                class:optional=move || play.can_reset.get()
                attr:aria-pressed=move || (play.view.get() == View::Isometric).to_string()
            />
            <ToolButton
                label=tr(|t| t.sound)
                icon=move || if has_sound() { icon::SOUND } else { icon::MUTED }
                on_press=move || play.send(Intent::SwitchSound)
                attr:aria-pressed=move || has_sound().to_string()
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
                class:fullscreen=true
            />
        }
    })
}
