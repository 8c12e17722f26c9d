use leptos::either::Either;
use leptos::prelude::*;
use snake_session::input::InputDevice;
use snake_session::intent::Intent;
use snake_session::play::Phase;
use snake_session::settings::{Choice, SteeringStyle};

use super::board_area::BoardArea;
use super::dialogs::Dialogs;
use super::game_over_overlay::GameOverOverlay;
use super::pause_overlay::PauseOverlay;
use crate::components::hud::{
    Announcer, NoticeList, Prompts, RuleTips, SwitchBar, TopBar, WatchBar,
};
use crate::components::menu::{SharedResultCard, StartMenu};
use crate::components::puzzles::PuzzleBar;
use crate::components::room::{ConnectionBadge, RoomCard, RoomEvents, seat_colours};
use crate::components::ui::DirectionPad;
use crate::platform::wake_lock::keep_awake;
use crate::state::{
    GameContext, PlayersContext, RecordsContext, RoomContext, ScreenContext, SettingsContext,
    use_game, use_playback, use_players, use_records, use_room, use_screen, use_send, use_settings,
};

#[component]
pub fn GamePage() -> impl IntoView {
    let ScreenContext {
        phase,
        summary,
        shared_result,
        dialog,
        ..
    } = use_screen();
    let SettingsContext {
        settings,
        setup,
        steering,
        ..
    } = use_settings();
    let PlayersContext { devices, .. } = use_players();
    let RoomContext { room_view, .. } = use_room();
    let playback = use_playback();
    let RecordsContext { offers, .. } = use_records();
    let GameContext {
        rule_tips, puzzle, ..
    } = use_game();
    let send = use_send();
    let is_watched = move || playback.watching.get().is_some();
    let menu = move || match shared_result.get() {
        Some(run) => Either::Left(view! { <SharedResultCard run /> }),
        None => Either::Right(view! { <StartMenu setup offers /> }),
    };

    // Nobody touches a screen that plays by itself, or that is played from afar.
    keep_awake(Signal::derive(move || {
        phase.get().is_live()
            && (is_watched() || devices.read().iter().any(|device| !device.is_local()))
    }));

    view! {
        <div
            class="game"
            class:live=move || phase.get().is_live()
            data-steering=move || steering.get().id()
            class:smooth=move || settings.get().smooth
            style=move || room_view.get().map(|room| seat_colours(&room.skins))
        >
            <TopBar />
            <main class="play-area">
                // A card stays off the pad, where a thumb may still be steering.
                <div class="arena">
                    <RuleTips rule_tips />
                    <BoardArea />
                    <Show when=move || puzzle.get().is_some() fallback=Prompts>
                        <PuzzleBar status=Memo::new(move |_| puzzle.get().unwrap_or_default()) />
                    </Show>
                    <Show when=move || phase.get() == Phase::Paused && !playback.is_replay()>
                        <PauseOverlay />
                    </Show>
                    {move || summary.get().map(|summary| view! { <GameOverOverlay summary /> })}
                </div>
                <Show when=move || phase.get() == Phase::Menu>
                    <Show when=move || room_view.get().is_none() fallback=RoomCard>
                        {menu}
                    </Show>
                </Show>
                <Show when=move || settings.get().touch_pad && !playback.is_replay()>
                    <DirectionPad
                        on_control=move |control| send(Intent::Control(InputDevice::Touch, control))
                    />
                </Show>
                <ConnectionBadge />
                <RoomEvents />
                <Show when=move || dialog.get().is_none()>
                    <NoticeList />
                </Show>
                <Announcer />
            </main>
            <Show when=move || steering.get() == SteeringStyle::Switch>
                <SwitchBar />
            </Show>
            <Show when=is_watched>
                <WatchBar />
            </Show>
            <Dialogs />
        </div>
    }
}
