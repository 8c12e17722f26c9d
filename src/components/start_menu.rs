use leptos::html;
use leptos::prelude::*;
use snake_session::{Intent, Offer};

use super::difficulty_select::DifficultySelect;
use super::open_dialog::{Dialog, OpenDialog};
use super::ui::{Button, ToolButton, icon};
use super::ways_to_play::WaysToPlay;
use crate::platform::{device, focus};
use crate::state::Play;
use crate::text::tr;

const LOGO: &str = include_str!("../../assets/icon.svg");

/// The first screen: difficulty, Start, Exit. Everything else is one click deeper.
#[component]
pub fn StartMenu() -> impl IntoView {
    let (has_left, set_has_left) = signal(false);
    let leave = move || {
        device::close_tab();
        set_has_left.set(true);
    };

    view! {
        <div class="overlay dimmed">
            <Show when=move || has_left.get() fallback=move || view! { <MenuCard on_exit=leave /> }>
                <Goodbye on_return=move || set_has_left.set(false) />
            </Show>
        </div>
    }
}

#[component]
fn MenuCard(#[prop(into)] on_exit: Callback<()>) -> impl IntoView {
    let play = expect_context::<Play>();
    let start = NodeRef::<html::Button>::new();
    start.on_load(|start| focus::adopt(&start));
    let offer = tr(move |t| match play.offer.get() {
        Some(Offer::Game { score }) => (t.continue_game)(score),
        _ => t.continue_match.into(),
    });

    view! {
        <div class="card menu">
            <div class="brand">
                <div class="logo" aria-hidden="true" inner_html=LOGO />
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
                        on_press=move || play.send(Intent::Start)
                    />
                    <Button label=tr(|t| t.exit) on_press=on_exit />
                </div>
                <Show when=move || play.offer.read().is_some()>
                    <Button label=offer on_press=move || play.send(Intent::Continue) />
                </Show>
            </div>
            <WaysToPlay />
            <div class="tabs">
                <Tab dialog=Dialog::Records icon=icon::TROPHY />
                <Tab dialog=Dialog::Phone icon=icon::PHONE />
                <Tab dialog=Dialog::Settings icon=icon::SETTINGS />
            </div>
        </div>
    }
}

#[component]
fn Tab(dialog: Dialog, icon: &'static str) -> impl IntoView {
    let open = expect_context::<OpenDialog>();
    let label = tr(move |t| dialog.title(t));
    view! { <Button label icon look="tab" on_press=move || open.show(dialog) /> }
}

/// CSS shows the line for keys or the one for touch, whichever this device has.
#[component]
fn ControlsHint() -> impl IntoView {
    let Play {
        settings, devices, ..
    } = expect_context();
    let keys =
        tr(move |t| (t.keys_hint)(&t.keys(0, &settings.read()), &t.keys(1, &settings.read())));
    view! {
        <p class="hint for-keys" prop:textContent=keys />
        <p class="hint for-touch">{tr(|t| t.touch_hint)}</p>
        <p hidden=move || !devices.read().iter().any(|device| device.is_gamepad()) class="hint">
            {tr(|t| t.gamepad_hint)}
        </p>
    }
}

/// Says what Start would deal, when that is not the standard game.
#[component]
fn Extras() -> impl IntoView {
    let play = expect_context::<Play>();
    let Play { setup, launch, .. } = play;
    let is_standard =
        move || setup.get() == play.settings.read().standard_game() && launch.get().is_plain();
    let summary = tr(move |t| t.next_game(&play.scene.rules.read(), setup.get(), launch.get()));
    view! {
        <Show when=move || !is_standard()>
            <div class="extras">
                <span prop:textContent=summary />
                <ToolButton
                    label=tr(|t| t.standard_game)
                    icon=icon::CLOSE
                    on_press=move || play.send(Intent::StandardGame)
                />
            </div>
        </Show>
    }
}

/// For browsers that do not let a page close its tab.
#[component]
fn Goodbye(#[prop(into)] on_return: Callback<()>) -> impl IntoView {
    let back = NodeRef::<html::Button>::new();
    back.on_load(|back| focus::adopt(&back));
    view! {
        <div class="card">
            <h2>{tr(|t| t.goodbye)}</h2>
            <p>{tr(|t| t.goodbye_note)}</p>
            <Button label=tr(|t| t.back) look="primary" node_ref=back on_press=on_return />
        </div>
    }
}
