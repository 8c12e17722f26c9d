use leptos::prelude::*;
use snake_session::feedback::Sound;
use snake_session::settings::SettingChange;

use crate::platform::audio::{self, Placement};
use crate::state::{SettingsContext, setting, use_settings};
use crate::text::tr;

/// The volume slider. Moving it turns the sound on, and plays a bite at the new volume.
#[component]
pub fn VolumeSlider() -> impl IntoView {
    let SettingsContext { settings, .. } = use_settings();
    let (set_volume, set_sound) = (
        setting(SettingChange::Volume),
        setting(SettingChange::Sound),
    );
    let change = move |percent: f64| {
        set_volume(percent as u8);
        set_sound(true);
        audio::play(Sound::Bite(0), settings.get().gain(), Placement::default());
    };

    view! {
        <label class="field">
            <span>{tr("settings-volume")}</span>
            <input
                type="range"
                step="5"
                prop:value=move || settings.get().volume
                on:change:target=move |event| change(event.target().value_as_number())
            />
        </label>
    }
}
