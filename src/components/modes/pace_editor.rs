use leptos::html;
use leptos::prelude::*;
use snake_session::settings::{SettingChange, pace};

use super::text_field::TextField;
use crate::components::ui::{Toggle, icon};
use crate::platform::focus;
use crate::state::{SettingsContext, setting, use_settings};
use crate::text::{tr, tr_with};

#[component]
pub fn PaceEditor() -> impl IntoView {
    let SettingsContext {
        settings, setup, ..
    } = use_settings();
    let choose = setting(SettingChange::CustomPace);
    let is_custom = move || setup.get().custom_pace.is_some();
    let switch = move |on: bool| {
        let last = settings.read().last_custom_pace;
        let pace = on.then(|| last.unwrap_or(setup.get().pace()));
        choose(pace);
    };
    // Switched on at the foot of a long dialog, the fields would appear out of sight.
    let fields = NodeRef::<html::Div>::new();
    Effect::new(move || {
        if let Some(fields) = fields.get().filter(|_| focus::is_on("[type=checkbox]")) {
            fields.scroll_into_view();
        }
    });

    view! {
        <Toggle
            label=tr("modes-custom-pace")
            note=tr("modes-custom-pace-note")
            icon=icon::SETTINGS
            checked=is_custom
            on_change=switch
        />
        <Show when=is_custom>
            <div class="columns pace-fields" node_ref=fields>
                <PaceField index=0 label=tr("modes-first-step") />
                <PaceField index=1 label=tr("modes-drop-per-level") />
                <PaceField index=2 label=tr("modes-foods-per-level") />
                <PaceField index=3 label=tr("modes-top-level") />
            </div>
        </Show>
    }
}

#[component]
fn PaceField(index: usize, label: Signal<String>) -> impl IntoView {
    let SettingsContext { setup, .. } = use_settings();
    let set_pace = setting(SettingChange::CustomPace);
    let numbers = move || pace::numbers(setup.get().pace());
    let choose = move |typed: String| {
        let pace = pace::read_number(&typed).and_then(|number| {
            let mut numbers = numbers();
            numbers[index] = number;
            pace::from_numbers(numbers)
        });
        pace.inspect(|_| set_pace(pace)).is_some()
    };
    let (least, most) = pace::LIMITS[index];
    view! {
        <TextField
            label
            value=Memo::new(move |_| numbers()[index].to_string())
            complaint=tr_with(move |t| t.whole_number_needed(least.into(), most.into()))
            on_change=choose
        />
    }
}
