use leptos::prelude::*;

use super::ui::{Select, Toggle, ToolButton, icon, options};
use crate::play::{Mode, Phase, Play};
use crate::reactive::{When, context, derive, each};
use crate::text::{compose, number, tr};

const SPEEDS: [u16; 6] = [1, 2, 4, 16, 64, 256];
/// More than the seek bar has pixels.
const SEEK_BAR_STOPS: u32 = 1000;

/// The controls for a game that plays by itself: a replay, or the autopilot's.
#[component]
pub fn WatchBar() -> impl IntoView {
    let play = context::<&Play>();
    let speeds = options(|_| {
        SPEEDS
            .iter()
            .map(|speed| (speed.to_string(), format!("{speed}×")))
            .collect()
    });
    let speed = derive(move || play.speed.get().to_string());
    let set_speed = Callback::new(move |speed: String| play.speed.set(speed.parse().unwrap_or(1)));
    let controls = move || match play.mode.get() {
        Mode::Replay(playback) => {
            view! { <ReplayControls steps=playback.replay().steps() /> }.into_any()
        }
        _ => {
            let show_path = Callback::new(move |on| play.set_show_path(on));
            view! {
                <p class="hint" hidden=derive(move || play.phase.get().is_finished())>
                    {tr(|t| t.watch_note)}
                </p>
                <Toggle
                    label=tr(|t| t.show_path)
                    checked=derive(move || play.show_path.get())
                    on_change=show_path
                />
            }
            .into_any()
        }
    };
    view! {
        <footer class="watch-bar">
            {each(move || [controls()])}
            <Select label=tr(|t| t.speed) options=speeds value=speed on_change=set_speed />
        </footer>
    }
}

#[component]
fn ReplayControls(steps: u32) -> impl IntoView {
    let play = context::<&Play>();
    let step = &play.scene.step;
    let is_running = move || play.phase.get() == Phase::Running;
    let toggle_label = compose(move |t| if is_running() { t.pause } else { t.resume }.into());
    let toggle_icon = derive(move || {
        if is_running() {
            icon::PAUSE
        } else {
            icon::PLAY
        }
        .to_owned()
    });
    let toggle = move || match play.phase.get() {
        Phase::Running => play.pause(),
        Phase::Paused => play.resume(),
        _ => play.restart(),
    };
    let race = move || {
        if let Mode::Replay(playback) = play.mode.get() {
            play.start(Mode::Race(playback));
        }
    };
    // Moving the thumb costs a layout, so a running replay moves it only when that can show.
    let position = move || {
        let grain = if is_running() {
            steps / SEEK_BAR_STOPS + 1
        } else {
            1
        };
        step.get() - step.get() % grain
    };
    let is_solo = !play.scene.rules.read_untracked().is_party();

    view! {
        <input
            type="range"
            aria-label=tr(|t| t.position)
            max=steps.to_string()
            prop:value=number(position)
            on:input=move |event| play.seek(event_target_value(&event).parse().unwrap_or(0))
        />
        <div class="toolbar">
            <ToolButton
                label=tr(|t| t.step_back)
                icon=icon::STEP_BACK
                on_press=move || play.seek(step.get().saturating_sub(1))
            />
            <ToolButton label=toggle_label icon=toggle_icon on_press=toggle />
            <ToolButton
                label=tr(|t| t.step_forward)
                icon=icon::STEP_FORWARD
                on_press=move || play.seek(step.get() + 1)
            />
            // At the end, the result card has these two.
            <When is=move || {
                !play.phase.get().is_finished()
            }>
                {is_solo
                    .then(|| {
                        view! { <ToolButton label=tr(|t| t.race) icon=icon::FLAG on_press=race /> }
                    })}
                <ToolButton label=tr(|t| t.exit) icon=icon::EXIT on_press=move || play.exit() />
            </When>
        </div>
    }
}
