use leptos::prelude::*;
use snake_session::choice::Choice;
use snake_session::setup::{Distance, Setting};
use snake_session::trial::Trial;

use crate::components::medals::TrialStanding;
use crate::components::ui::{Pick, Toggle};
use crate::state::{Choices, setting};
use crate::text::{tr, tr_with};

/// The distances that the board has room for, each with the time for its next medal.
#[component]
pub fn SprintPicker() -> impl IntoView {
    let Choices {
        settings, setup, ..
    } = expect_context();
    let choose = setting(Setting::Sprint);
    let pick = move |&distance: &Distance| {
        view! {
            <Pick
                label=tr_with(move |t| t.sprint(distance.goal()))
                checked=move || setup.get().distance() == Some(distance)
                on_change=move |on: bool| choose(on.then_some(distance))
                note=tr(|t| t.challenges.sprint_note)
                attr:hidden=move || !setup.get().offers(distance)
            >
                <TrialStanding trial=Trial::Sprint(distance) />
            </Pick>
        }
    };

    view! {
        <fieldset class="picks sprints">
            <legend>{tr(|t| t.challenges.sprint)}</legend>
            {Distance::ALL.iter().map(pick).collect_view()}
        </fieldset>
        <Show when=move || setup.get().sprint.is_some()>
            <Toggle
                label=tr(|t| t.ghost)
                note=tr(|t| t.challenges.ghost_note)
                checked=move || settings.read().sprint_ghost
                on_change=setting(Setting::SprintGhost)
            />
        </Show>
    }
}
