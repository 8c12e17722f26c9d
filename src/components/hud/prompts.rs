use leptos::prelude::*;
use snake_session::play::Phase;
use snake_session::settings::SteeringStyle;

use crate::components::ui::{DeviceHint, LiveText};
use crate::state::{
    AssistContext, GameContext, PlaybackContext, ScreenContext, SettingsContext, use_assist,
    use_game, use_playback, use_screen, use_settings,
};
use crate::text::{tr, tr_with};

/// The strip under the board: how to set off, the countdown, or progress.
#[component]
pub fn Prompts() -> impl IntoView {
    let ScreenContext {
        phase, countdown, ..
    } = use_screen();
    let PlaybackContext { playing_ahead, .. } = use_playback();
    let GameContext { sets_no_record, .. } = use_game();
    let progress = tr_with(move |t| {
        let (length, wanted) = playing_ahead.get().unwrap_or_default();
        t.format(
            "play-fast-forward",
            &[("length", &length), ("wanted", &wanted)],
        )
    });
    let SettingsContext { steering, .. } = use_settings();
    let AssistContext { switch_scan, .. } = use_assist();
    let turns = move || steering.get() == SteeringStyle::Relative;
    let is_ready = move || {
        phase.get() == Phase::Ready
            && playing_ahead.get().is_none()
            && switch_scan.read().options.is_empty()
    };
    let is_about_to_move = move || matches!(phase.get(), Phase::Ready | Phase::Countdown);
    let count = move || {
        countdown
            .get()
            .map(|count| count.to_string())
            .unwrap_or_default()
    };

    view! {
        <div class="prompts">
            <p hidden=move || !is_ready() class="prompt">
                <DeviceHint
                    keys=tr_with(move |t| if turns() { t.get("play-ready-turn-keys") } else { t.get("play-ready-keys") })
                    touch=tr_with(move |t| if turns() { t.get("play-ready-turn-touch") } else { t.get("play-ready-touch") })
                    mouse=tr_with(move |t| if turns() { t.get("play-ready-turn-keys") } else { t.get("play-ready-mouse") })
                />
            </p>
            <p hidden=move || playing_ahead.get().is_none() class="prompt">
                <LiveText text=progress />
            </p>
            <p hidden=move || countdown.get().is_none() class="countdown">
                <LiveText text=count />
            </p>
            <div role="status">
                <Show when=move || sets_no_record.get() && is_about_to_move()>
                    <small>{tr("play-sets-no-record")}</small>
                </Show>
            </div>
        </div>
    }
}
