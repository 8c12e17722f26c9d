use leptos::prelude::*;
use snake_session::intent::PuzzleIntent;
use snake_session::play::{Phase, PuzzleHint};
use snake_session::screens::PuzzleStatus;
use snake_session::settings::SteeringStyle;

use crate::components::ui::{Button, DeviceHint, LiveText, ToolButton, icon};
use crate::state::{ScreenContext, SettingsContext, sending, use_screen, use_settings};
use crate::text::{tr, tr_with};

/// The bar under a puzzle's board: a status line, and Undo, Redo, Hint and Rules.
#[component]
pub fn PuzzleBar(status: Memo<PuzzleStatus>) -> impl IntoView {
    let ScreenContext { phase, .. } = use_screen();
    let hint = move || status.get().hint;
    let is_thinking = move || matches!(hint(), Some(PuzzleHint::Thinking(_)));
    let hint_label = tr_with(move |t| {
        if is_thinking() {
            t.get("button-cancel")
        } else {
            t.get("puzzle-hint")
        }
    });
    let must_undo = move || status.get().is_stuck || matches!(hint(), Some(PuzzleHint::Undo(_)));
    let news = tr_with(move |t| match (status.get().refusal, hint()) {
        (_, Some(hint @ PuzzleHint::Thinking(_))) | (None, Some(hint)) => t.hint(hint),
        _ if status.get().is_stuck && hint().is_none() => t.get("puzzle-stuck"),
        (Some(refusal), _) => t.refused_move(refusal.obstacle),
        (None, None) => String::new(),
    });

    let SettingsContext { steering, .. } = use_settings();
    let needs_prompt = move || {
        phase.get() == Phase::Ready
            && news.read().is_empty()
            && steering.get() != SteeringStyle::Switch
    };
    let prompt = move |turning: Signal<String>, plain: Signal<String>| {
        Signal::derive(move || match steering.get() {
            SteeringStyle::Relative => turning.get(),
            _ => plain.get(),
        })
    };

    view! {
        // A click leaves the focus on the board, where the keys are.
        <div
            class="puzzle-bar"
            class:absent=move || !phase.get().is_live()
            on:mousedown=|event| event.prevent_default()
        >
            <p class="news">
                <b><LiveText text=news /></b>
                <Show when=needs_prompt>
                    <DeviceHint
                        keys=prompt(tr("puzzle-ready-turn-keys"), tr("puzzle-ready-keys"))
                        touch=prompt(tr("puzzle-ready-turn-touch"), tr("puzzle-ready-touch"))
                        mouse=prompt(tr("puzzle-ready-turn-keys"), tr("puzzle-ready-mouse"))
                    />
                </Show>
            </p>
            <Button
                label=tr("button-undo")
                icon=icon::UNDO
                on_press=sending(PuzzleIntent::Undo)
                class:primary=must_undo
                attr:data-repeats=""
                attr:disabled=move || !status.get().can_undo
            />
            <Button
                label=tr("button-redo")
                icon=icon::REDO
                on_press=sending(PuzzleIntent::Redo)
                attr:data-repeats=""
                attr:disabled=move || !status.get().can_redo
            />
            <Button
                label=hint_label
                icon=icon::BULB
                on_press=sending(PuzzleIntent::Hint)
                attr:data-once=""
            />
            <ToolButton
                label=tr("puzzle-rules")
                icon=icon::QUESTION
                on_press=sending(PuzzleIntent::Explain)
            />
        </div>
    }
}
