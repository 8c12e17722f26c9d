use leptos::html;
use leptos::prelude::*;
use snake_core::Playback;

use super::dialogs::{Dialog, OpenDialog};
use super::difficulty_select::DifficultySelect;
use super::ui::{Button, ToolButton, icon};
use crate::platform::{device, focus};
use crate::play::Play;
use crate::reactive::{When, context, derive, each, effect};
use crate::setup::Launch;
use crate::text::{compose, tr};

/// The first screen: difficulty, Start, Exit. Everything else is one click deeper.
#[component]
pub fn StartMenu() -> impl IntoView {
    let play = context::<&Play>();
    let dialog = context::<OpenDialog>();
    let has_left = RwSignal::new(false);
    let start = NodeRef::<html::Button>::new();
    effect(move || _ = start.get().map(|start| focus::adopt(&start)));
    let leave = move || {
        device::close_tab();
        has_left.set(true);
    };
    let offer = move || {
        let saved = play.interrupted.get()?;
        let label = if saved.party.is_some() {
            tr(|t| t.continue_match)
        } else {
            let score = Playback::new(saved.replay).last().snakes()[0].score();
            compose(move |t| (t.continue_game)(score))
        };
        Some(view! { <Button label on_press=move || play.continue_interrupted() /> })
    };

    view! {
        <div class="overlay dimmed">
            <When is=move || has_left.get()>
                <Goodbye on_return=move || has_left.set(false) />
            </When>
            <When is=move || !has_left.get()>
                <div class="card menu">
                    <div class="brand">
                        <img src="icon.svg" alt="" />
                        <h2>{tr(|t| t.snake)}</h2>
                        <ControlsHint />
                    </div>
                    <div class="choices">
                        <DifficultySelect />
                        <Extras />
                        <div class="actions">
                            <Button
                                label=tr(|t| t.start)
                                icon=icon::PLAY
                                look="primary"
                                node_ref=start
                                on_press=move || play.start_chosen()
                            />
                            <Button label=tr(|t| t.exit) on_press=leave />
                        </div>
                        {each(offer)}
                    </div>
                    <div class="tabs">
                        <Button
                            label=tr(|t| t.modes)
                            icon=icon::MODES
                            look="tab"
                            on_press=move || dialog.show(Dialog::Modes)
                        />
                        <Button
                            label=tr(|t| t.records)
                            icon=icon::TROPHY
                            look="tab"
                            on_press=move || dialog.show(Dialog::Records)
                        />
                        <Button
                            label=tr(|t| t.use_phone)
                            icon=icon::PHONE
                            look="tab"
                            on_press=move || dialog.show(Dialog::Phone)
                        />
                        <Button
                            label=tr(|t| t.settings)
                            icon=icon::SETTINGS
                            look="tab"
                            on_press=move || dialog.show(Dialog::Settings)
                        />
                    </div>
                </div>
            </When>
        </div>
    }
}

/// CSS shows the line for keys or the one for touch, whichever this device has.
#[component]
fn ControlsHint() -> impl IntoView {
    let play = context::<&Play>();
    let keys = compose(move |t| {
        let keys = &play.store.settings.read().keys;
        (t.keys_hint)(&keys.caps(0), &keys.caps(1))
    });
    view! {
        <p class="hint for-keys">{keys}</p>
        <p class="hint for-touch">{tr(|t| t.touch_hint)}</p>
        <p class="hint" hidden=derive(move || !play.has_gamepad())>
            {tr(|t| t.gamepad_hint)}
        </p>
    }
}

/// Says what Start would deal, when that is not the standard game.
#[component]
fn Extras() -> impl IntoView {
    let play = context::<&Play>();
    let is_standard = move || {
        let (setup, launch) = (play.setup.get(), play.launch.get());
        setup == setup.standard()
            && launch.seed.is_none()
            && launch.party.is_none()
            && !launch.autopilot
    };
    let summary = compose(move |t| {
        let launch = play.launch.get();
        let mut parts = t.features(&play.scene.rules.read());
        parts.extend(launch.party.map(|_| t.party.into()));
        parts.extend(launch.autopilot.then(|| t.autopilot.into()));
        parts.extend(launch.seed.map(t.seed));
        parts.join(" · ")
    });
    let reset = move || {
        play.launch.set(Launch::default());
        play.store
            .change(&|settings| settings.setup = settings.setup.standard());
    };
    view! {
        <div class="extras" hidden=derive(is_standard)>
            <span>{summary}</span>
            <ToolButton label=tr(|t| t.standard_game) icon=icon::CLOSE on_press=reset />
        </div>
    }
}

/// For browsers that do not let a page close its tab.
#[component]
fn Goodbye(#[prop(into)] on_return: Callback<()>) -> impl IntoView {
    let back = NodeRef::<html::Button>::new();
    effect(move || _ = back.get().map(|back| back.focus()));
    view! {
        <div class="card">
            <h2>{tr(|t| t.goodbye)}</h2>
            <p>{tr(|t| t.goodbye_note)}</p>
            <Button label=tr(|t| t.back) look="primary" node_ref=back on_press=on_return />
        </div>
    }
}
