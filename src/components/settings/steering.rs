use leptos::prelude::*;
use snake_session::settings::{SettingChange, SteeringStyle};

use crate::components::ui::{ChoiceSelect, LiveText, Toggle};
use crate::state::{SettingsContext, setting, use_settings};
use crate::text::{Explained, tr, tr_with};

/// How the snake is steered, and the aids for a player without sight.
#[component]
pub fn SteeringForm() -> impl IntoView {
    let SettingsContext {
        settings, steering, ..
    } = use_settings();
    let note = tr_with(move |t| steering.get().note(t));

    view! {
        <div class="columns">
            <ChoiceSelect
                label=tr("settings-steering")
                value=move || steering.get()
                on_change=setting(SettingChange::Steering)
            />
            <Show when=move || steering.get() == SteeringStyle::Switch>
                <ChoiceSelect
                    label=tr("settings-scan-pace")
                    value=move || settings.read().scan_pace
                    on_change=setting(SettingChange::ScanPace)
                />
            </Show>
        </div>
        <p class="hint"><LiveText text=note /></p>
        <Toggle
            label=tr("settings-step-by-step")
            note=tr("settings-step-by-step-note")
            checked=move || settings.read().step_by_step
            on_change=setting(SettingChange::StepByStep)
        />
        <Toggle
            label=tr("settings-sound-guide")
            note=tr("settings-sound-guide-note")
            checked=move || settings.read().sound_guide
            on_change=setting(SettingChange::SoundGuide)
        />
    }
}
