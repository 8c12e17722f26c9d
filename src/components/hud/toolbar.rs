use leptos::prelude::*;
use snake_session::intent::{GameIntent, Navigation, SessionIntent};
use snake_session::play::Phase;
use snake_session::route::Dialog;
use snake_session::settings::BoardView;

use crate::components::ui::{ToolButton, icon};
use crate::platform::device;
use crate::state::{
    GameContext, RoomContext, ScreenContext, SettingsContext, sending, use_game, use_playback,
    use_room, use_screen, use_settings,
};
use crate::text::tr;

#[component]
pub fn Toolbar() -> impl IntoView {
    let ScreenContext { phase, .. } = use_screen();
    let GameContext {
        can_reset, puzzle, ..
    } = use_game();
    let SettingsContext { settings, view, .. } = use_settings();
    let RoomContext { room_view, .. } = use_room();
    let playback = use_playback();
    let has_sound = move || settings.read().sound;

    view! {
        <div class="toolbar">
            // These come first, so that no other button takes their place when they go. In every
            // other phase a card or the replay's own bar has them.
            <div class="toolbar while-live">
                <Show when=move || phase.get().is_live() && !playback.is_replay()>
                    <Show when=move || can_reset.get()>
                        <ToolButton
                            label=tr("button-restart")
                            icon=icon::RESTART
                            on_press=sending(GameIntent::Restart)
                        />
                    </Show>
                    <Show when=move || room_view.get().is_none() fallback=RoomButton>
                        <ToolButton
                            label=tr("button-pause")
                            icon=icon::PAUSE
                            on_press=sending(GameIntent::Pause)
                            attr:hidden=move || puzzle.get().is_some()
                        />
                    </Show>
                    <ToolButton
                        label=tr("button-exit")
                        icon=icon::EXIT
                        word=tr("button-exit")
                        on_press=sending(Navigation::Back)
                    />
                </Show>
            </div>
            <ToolButton
                label=tr("play-view-3d")
                icon=icon::CUBE
                word=Signal::from("3D")
                on_press=sending(SessionIntent::SwitchView)
                class:optional=move || can_reset.get() && phase.get().is_live()
                attr:aria-pressed=move || (view.get() == BoardView::Isometric).to_string()
            />
            <ToolButton
                label=tr("play-sound")
                icon=move || if has_sound() { icon::SOUND } else { icon::MUTED }
                on_press=sending(SessionIntent::SwitchSound)
                class:optional=move || phase.get() == Phase::Menu
                attr:aria-pressed=move || has_sound().to_string()
            />
            <Show when=move || phase.get() != Phase::Menu>
                <FullscreenButton />
            </Show>
        </div>
    }
}

#[component]
fn RoomButton() -> impl IntoView {
    let name = tr("room-title");
    view! {
        <ToolButton
            label=name
            word=name
            icon=icon::PEOPLE
            on_press=sending(Navigation::Open(Dialog::Room))
        />
    }
}

#[component]
pub fn FullscreenButton() -> impl IntoView {
    device::has_fullscreen().then(|| {
        view! {
            <ToolButton
                label=tr("play-fullscreen")
                icon=icon::FULLSCREEN
                on_press=device::toggle_fullscreen
                class:fullscreen=true
            />
        }
    })
}
