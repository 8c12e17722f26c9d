use leptos::prelude::*;
use snake_session::intent::{GameIntent, Intent, Navigation, PlaybackIntent, SessionIntent};
use snake_session::play::{AutoPlayKind, Phase};
use snake_session::route::ReplayLink;

use crate::components::ui::{Button, LiveText, Select, SelectOption, Toggle, ToolButton, icon};
use crate::state::{
    PlaybackContext, ScreenContext, sending, use_board, use_playback, use_screen, use_send,
};
use crate::text::{tr, tr_with};

const SPEEDS: [u16; 6] = [1, 2, 4, 16, 64, 256];
/// The number of positions on the seek bar, which is more than it has pixels on a phone.
const SEEK_BAR_STOPS: u32 = 200;

/// The controls for a game that plays by itself: a replay, or the computer's.
#[component]
pub fn WatchBar() -> impl IntoView {
    let playback = use_playback();
    let send = use_send();
    let speeds = SPEEDS.map(|speed| SelectOption::new(speed, format!("{speed}×")));
    view! {
        <footer class="watch-bar">
            <Show when=move || playback.is_replay() fallback=ComputerControls>
                <ReplayControls />
            </Show>
            <Select
                label=tr("replay-speed")
                items=speeds.to_vec()
                value=move || playback.speed.get().to_string()
                on_change=move |speed: String| {
                    send(Intent::Playback(PlaybackIntent::SetSpeed(speed.parse().unwrap_or(1))))
                }
            />
        </footer>
    }
}

#[component]
fn ComputerControls() -> impl IntoView {
    let ScreenContext { phase, .. } = use_screen();
    let playback = use_playback();
    let send = use_send();
    view! {
        <p class="hint" class:absent=move || phase.get().is_finished()>
            {tr_with(move |t| {
                if playback.watching.get() == Some(AutoPlayKind::Autopilot) {
                    t.get("replay-autopilot-plays")
                } else {
                    t.get("replay-bot-plays")
                }
            })}
        </p>
        <Toggle
            label=tr("replay-show-path")
            checked=playback.shows_path
            on_change=move |on| send(Intent::Session(SessionIntent::ShowPath(on)))
        />
    }
}

#[component]
fn ReplayControls() -> impl IntoView {
    let ScreenContext { phase, route, .. } = use_screen();
    let PlaybackContext {
        watching,
        player_name,
        ..
    } = use_playback();
    let board = use_board();
    let send = use_send();
    let steps = move || match watching.get() {
        Some(AutoPlayKind::Replay(steps)) => steps,
        _ => 0,
    };
    let is_running = move || phase.get() == Phase::Running;
    // Moving the thumb costs a layout, so a running replay moves it only when that can show.
    let position = Memo::new(move |_| {
        let grain = if is_running() {
            steps() / SEEK_BAR_STOPS + 1
        } else {
            1
        };
        board.step.get() / grain * grain
    });
    let seek = move |step| send(Intent::Playback(PlaybackIntent::Seek(step)));
    let toggle = move || {
        send(match phase.get() {
            Phase::Running => Intent::Game(GameIntent::Pause),
            Phase::Paused => Intent::Game(GameIntent::Resume),
            _ => Intent::Game(GameIntent::Restart),
        });
    };
    let race = move || {
        if let Some(link) = route.get().link {
            send(Intent::Go(Navigation::Follow(ReplayLink::Race(
                link.code().clone(),
            ))));
        }
    };

    view! {
        <b class="badge"><LiveText text=tr_with(move |t| t.replay_of(&player_name.get())) /></b>
        <Show when=move || !board.rules.read().is_party()>
            <Button
                label=tr("result-race")
                icon=icon::FLAG
                look="primary"
                on_press=race
                class:absent=move || phase.get().is_finished()
            />
        </Show>
        <input
            type="range"
            aria-label=tr("replay-position")
            max=steps
            prop:value=position
            on:input:target=move |event| seek(event.target().value_as_number() as u32)
        />
        <div class="toolbar">
            <ToolButton
                label=tr("replay-step-back")
                icon=icon::STEP_BACK
                on_press=move || seek(board.step.get().saturating_sub(1))
                attr:data-repeats=""
            />
            <ToolButton
                label=tr_with(move |t| if is_running() { t.get("button-pause") } else { t.get("button-resume") })
                icon=move || if is_running() { icon::PAUSE } else { icon::PLAY }
                on_press=toggle
            />
            <ToolButton
                label=tr("replay-step-forward")
                icon=icon::STEP_FORWARD
                on_press=move || seek(board.step.get() + 1)
                attr:data-repeats=""
            />
            // At the end the result card has these buttons. They keep their room, so that nothing
            // moves.
            <div class="toolbar" class:absent=move || phase.get().is_finished()>
                <ToolButton
                    label=tr("button-exit")
                    icon=icon::EXIT
                    word=tr("button-exit")
                    on_press=sending(Navigation::Back)
                />
            </div>
        </div>
    }
}
