use leptos::prelude::*;
use snake_session::settings::SettingChange;

use crate::components::ui::ChoiceSelect;
use crate::components::ui::icon::{GLOBE, Icon};
use crate::state::{SettingsContext, setting, use_settings};
use crate::text::tr;

/// The list of languages, with a globe for whoever cannot read its label.
#[component]
pub fn LanguageSelect() -> impl IntoView {
    let SettingsContext { language, .. } = use_settings();

    view! {
        <div class="language">
            <ChoiceSelect
                label=tr("settings-language")
                value=move || language.get()
                on_change=setting(SettingChange::Language)
            />
            <Icon path=GLOBE />
        </div>
    }
}
