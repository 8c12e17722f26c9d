use leptos::prelude::*;

use super::key_bindings::KeyBindings;
use crate::components::ui::{ChoiceSelect, Toggle};
use crate::reactive::{context, derive};
use crate::setup::Settings;
use crate::store::Store;
use crate::text::{language, tr};

#[component]
pub fn SettingsForm() -> impl IntoView {
    let (store, language) = (context::<&Store>(), language());
    let switch = move |label, note, flag: fn(&mut Settings) -> &mut bool| {
        let checked = derive(move || *flag(&mut store.settings.get()));
        let on_change = Callback::new(move |on| store.change(&|settings| *flag(settings) = on));
        view! { <Toggle label note checked on_change /> }
    };
    view! {
        <div class="columns">
            <ChoiceSelect
                label=tr(|t| t.language)
                value=move || language.get()
                on_change=move |language| store.change(&|it| it.language = Some(language))
            />
            <ChoiceSelect
                label=tr(|t| t.theme)
                value=move || store.settings.read().theme
                on_change=move |theme| store.change(&|it| it.theme = theme)
            />
        </div>
        {switch(tr(|t| t.smooth), tr(|t| t.smooth_note), |it| &mut it.smooth)}
        {switch(tr(|t| t.dash), tr(|t| t.dash_note), |it| &mut it.dash)}
        {switch(tr(|t| t.touch_pad), tr(|t| t.touch_pad_note), |it| &mut it.touch_pad)}
        <KeyBindings />
    }
}
