//! The choices that hold for every game.
//!
//! May use: `results`, `ui`.

mod key_bindings;
mod language_select;
mod steering;
mod transfer;
mod volume;

pub use language_select::LanguageSelect;
pub use transfer::ExportButton;

use leptos::prelude::*;
use snake_session::intent::Navigation;
use snake_session::route::Dialog;
use snake_session::settings::SettingChange;

use crate::components::results::NameField;
use crate::components::ui::{Card, ChoiceSelect, Toggle, icon};
use crate::state::{BoardContext, SettingsContext, sending, setting, use_board, use_settings};
use crate::text::{Named, tr, tr_with};
use key_bindings::KeyBindings;
use steering::SteeringForm;
use transfer::Transfer;
use volume::VolumeSlider;

#[component]
pub fn SettingsForm() -> impl IntoView {
    let SettingsContext { settings, .. } = use_settings();
    let BoardContext { rules, .. } = use_board();
    let theme = move || settings.read().theme;
    let overriding_classic = move || {
        let classic = rules.read().classic();
        classic.filter(|_| theme().or_look_of(classic) != theme())
    };
    let why_no_theme = tr_with(move |t| {
        let classic = overriding_classic()
            .map(|classic| classic.name(t))
            .unwrap_or_default();
        t.format("settings-theme-of-classic", &[("classic", &classic)])
    });

    view! {
        <div class="columns">
            <LanguageSelect />
            <ChoiceSelect
                label=tr("settings-theme")
                value=theme
                on_change=setting(SettingChange::Theme)
            />
        </div>
        <p hidden=move || overriding_classic().is_none() class="hint">
            {why_no_theme}
        </p>

        <Card
            icon=icon::PALETTE
            title=tr("skins-title")
            note=tr("skins-note")
            on_press=sending(Navigation::Open(Dialog::Skins))
        />
        <VolumeSlider />
        <Toggle
            label=tr("settings-smooth")
            note=tr("settings-smooth-note")
            checked=move || settings.read().smooth
            on_change=setting(SettingChange::Smooth)
        />
        <Toggle
            label=tr("settings-dash")
            note=tr("settings-dash-note")
            checked=move || settings.read().dash
            on_change=setting(SettingChange::Dash)
        />
        <Toggle
            label=tr("settings-touch-pad")
            note=tr("settings-touch-pad-note")
            checked=move || settings.read().touch_pad
            on_change=setting(SettingChange::TouchPad)
        />
        <NameField />
        <SteeringForm />
        <KeyBindings />
        <Transfer />
        <p class="hint">{tr("page-title")} " " {env!("CARGO_PKG_VERSION")}</p>
    }
}
