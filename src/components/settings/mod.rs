//! The choices that hold for every game.

mod key_bindings;
mod transfer;

use leptos::prelude::*;

use super::open_dialog::{Dialog, OpenDialog};
use super::results::NameField;
use super::ui::{Card, ChoiceSelect, Toggle, icon};
use crate::state::Play;
use crate::text::{Named, tr};
use key_bindings::KeyBindings;
use transfer::Transfer;

#[component]
pub fn SettingsForm() -> impl IntoView {
    let play = expect_context::<Play>();
    let (settings, dialog) = (play.settings, expect_context::<OpenDialog>());
    let theme = move || settings.read().theme;
    let overriding_classic = move || {
        let classic = play.scene.rules.read().classic();
        classic.filter(|_| theme().or_look_of(classic) != theme())
    };
    let why_no_theme = tr(move |t| {
        let classic = overriding_classic().map_or("", |classic| classic.name(t));
        (t.theme_of_classic)(classic)
    });

    view! {
        <div class="columns">
            <ChoiceSelect
                label=tr(|t| t.language)
                value=move || play.language.get()
                on_change=move |language| play.change_settings(|it| it.language = Some(language))
            />
            <ChoiceSelect
                label=tr(|t| t.theme)
                value=theme
                on_change=move |theme| play.change_settings(|it| it.theme = theme)
            />
        </div>
        <p hidden=move || overriding_classic().is_none() class="hint">
            {why_no_theme}
        </p>

        <Card
            icon=icon::PALETTE
            title=tr(|t| t.wardrobe)
            note=tr(|t| t.wardrobe_note)
            on:click=move |_| dialog.show(Dialog::Wardrobe)
        />
        <Toggle
            label=tr(|t| t.smooth)
            note=tr(|t| t.smooth_note)
            checked=move || settings.read().smooth
            on_change=move |on| play.change_settings(|it| it.smooth = on)
        />
        <Toggle
            label=tr(|t| t.dash)
            note=tr(|t| t.dash_note)
            checked=move || settings.read().dash
            on_change=move |on| play.change_settings(|it| it.dash = on)
        />
        <Toggle
            label=tr(|t| t.touch_pad)
            note=tr(|t| t.touch_pad_note)
            checked=move || settings.read().touch_pad
            on_change=move |on| play.change_settings(|it| it.touch_pad = on)
        />
        <NameField />
        <KeyBindings />
        <Transfer />
    }
}
