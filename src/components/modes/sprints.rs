use leptos::prelude::*;
use snake_session::progress::MedalCategory;
use snake_session::settings::{Choice, SettingChange, SprintLength};

use crate::components::medals::MedalProgress;
use crate::components::ui::{PictureChoice, Toggle};
use crate::state::{SettingsContext, setting, use_settings};
use crate::text::{tr, tr_with};

/// The distances that the board has room for, each with the time for its next medal.
#[component]
pub fn SprintPicker() -> impl IntoView {
    let SettingsContext {
        settings, setup, ..
    } = use_settings();
    let choose = setting(SettingChange::Sprint);
    let pick = move |&distance: &SprintLength| {
        view! {
            <PictureChoice
                label=tr_with(move |t| t.sprint(distance.goal()))
                checked=move || setup.get().distance() == Some(distance)
                on_change=move |on: bool| choose(on.then_some(distance))
                note=tr("sprint-note")
                attr:hidden=move || !setup.get().offers(distance)
            >
                <MedalProgress category=MedalCategory::Sprint(distance) />
            </PictureChoice>
        }
    };

    view! {
        <fieldset class="picks sprints">
            <legend>{tr("sprint-title")}</legend>
            {SprintLength::ALL.iter().map(pick).collect_view()}
        </fieldset>
        <Show when=move || setup.get().sprint.is_some()>
            <Toggle
                label=tr("sprint-ghost")
                note=tr("sprint-ghost-note")
                checked=move || settings.read().sprint_ghost
                on_change=setting(SettingChange::SprintGhost)
            />
        </Show>
    }
}
