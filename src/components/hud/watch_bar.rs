use leptos::prelude::*;
use snake_session::kind::Mode;
use snake_session::{Intent, Phase};

use crate::components::ui::{Button, Item, Select, Toggle, ToolButton, icon};
use crate::state::Play;
use crate::text::tr;

const SPEEDS: [u16; 6] = [1, 2, 4, 16, 64, 256];
/// More than the seek bar has pixels.
const SEEK_BAR_STOPS: u32 = 1000;

/// The controls for a game that plays by itself: a replay, or the computer's.
#[component]
pub fn WatchBar() -> impl IntoView {
    let play = expect_context::<Play>();
    let speeds = SPEEDS.map(|speed| Item::new(speed, format!("{speed}×")));
    view! {
        <footer class="watch-bar">
            <Show when=move || play.mode.read().is_replay() fallback=ComputerControls>
                <ReplayControls />
            </Show>
            <Select
                label=tr(|t| t.speed)
                items=speeds.to_vec()
                value=move || play.speed.get().to_string()
                on_change=move |speed: String| {
                    play.send(Intent::SetSpeed(speed.parse().unwrap_or(1)))
                }
            />
        </footer>
    }
}

#[component]
fn ComputerControls() -> impl IntoView {
    let play = expect_context::<Play>();
    view! {
        <p class="hint" class:absent=move || play.phase.get().is_finished()>
            {tr(move |t| if play.has_autopilot.get() { t.autopilot_plays } else { t.bot_plays })}
        </p>
        <Toggle
            label=tr(|t| t.show_path)
            checked=play.shows_path
            on_change=move |on| play.send(Intent::ShowPath(on))
        />
    }
}

#[component]
fn ReplayControls() -> impl IntoView {
    let play = expect_context::<Play>();
    let Play {
        phase, mode, scene, ..
    } = play;
    let steps = move || match &*mode.read() {
        Mode::Replay(it) => it.playback.replay().steps(),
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
        scene.step.get() / grain * grain
    });
    let seek = move |step| play.send(Intent::Seek(step));
    let toggle = move || {
        play.send(match phase.get() {
            Phase::Running => Intent::Pause,
            Phase::Paused => Intent::Resume,
            _ => Intent::Restart,
        });
    };
    let race = move || {
        if let Mode::Replay(it) = mode.get() {
            play.send(Intent::Race(it.playback.replay().encode()));
        }
    };

    view! {
        <b class="badge">{tr(|t| t.replay)}</b>
        <Show when=move || !scene.rules.read().is_party()>
            <Button
                label=tr(|t| t.race)
                icon=icon::FLAG
                look="primary"
                on_press=race
                class:absent=move || phase.get().is_finished()
            />
        </Show>
        <input
            type="range"
            aria-label=tr(|t| t.position)
            max=steps
            prop:value=position
            on:input:target=move |event| seek(event.target().value_as_number() as u32)
        />
        <div class="toolbar">
            <ToolButton
                label=tr(|t| t.step_back)
                icon=icon::STEP_BACK
                on_press=move || seek(scene.step.get().saturating_sub(1))
            />
            <ToolButton
                label=tr(move |t| if is_running() { t.pause } else { t.resume })
                icon=move || if is_running() { icon::PAUSE } else { icon::PLAY }
                on_press=toggle
            />
            <ToolButton
                label=tr(|t| t.step_forward)
                icon=icon::STEP_FORWARD
                on_press=move || seek(scene.step.get() + 1)
            />
            // At the end the result card has these buttons. They keep their room, so that nothing moves.
            <div class="toolbar" class:absent=move || phase.get().is_finished()>
                <ToolButton
                    label=tr(|t| t.exit)
                    icon=icon::EXIT
                    word=tr(|t| t.exit)
                    on_press=move || play.send(Intent::Exit)
                />
            </div>
        </div>
    }
}
