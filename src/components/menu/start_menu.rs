use leptos::html;
use leptos::prelude::*;
use snake_session::intent::{Intent, MenuIntent, Navigation};
use snake_session::modes::UnfinishedGame;
use snake_session::route::Dialog;
use snake_session::settings::{Choice, GameSetup, SettingChange, SteeringStyle};

use super::mode_tiles::ModeTiles;
use super::offers::Offers;
use crate::app_signal::AppSignal;
use crate::components::modes::DifficultySelect;
use crate::components::room::BackToRoom;
use crate::components::settings::LanguageSelect;
use crate::components::ui::{Button, DeviceHint, LiveText, ToolButton, icon};
use crate::platform::{device, focus};
use crate::state::{
    PlayersContext, RecordsContext, ScreenContext, SettingsContext, sending, setting, use_board,
    use_players, use_records, use_screen, use_settings,
};
use crate::text::{tr, tr_with};

const MASCOT: &str = include_str!("../art/mascot.svg");

/// The first screen: difficulty, Start, Exit. Everything else is one click deeper.
#[component]
pub fn StartMenu(
    setup: AppSignal<GameSetup>,
    offers: AppSignal<Vec<UnfinishedGame>>,
) -> impl IntoView {
    let (has_left, set_has_left) = signal(false);
    let leave = move || {
        device::close_tab();
        set_has_left.set(true);
    };

    let board = use_board();
    let board_shape = move || {
        let size = board.rules.read().size();
        format!("--cols:{};--rows:{}", size.cols(), size.rows())
    };

    view! {
        <div class="overlay dimmed" style=board_shape>
            <Show
                when=move || has_left.get()
                fallback=move || view! { <MenuCard setup offers on_exit=leave /> }
            >
                <Goodbye on_return=move || set_has_left.set(false) />
            </Show>
        </div>
    }
}

#[component]
fn MenuCard(
    setup: AppSignal<GameSetup>,
    offers: AppSignal<Vec<UnfinishedGame>>,
    #[prop(into)] on_exit: Callback<()>,
) -> impl IntoView {
    let SettingsContext { settings, .. } = use_settings();
    let RecordsContext {
        wants_daily_puzzles,
        ..
    } = use_records();
    let ScreenContext { dialog, .. } = use_screen();
    let start = NodeRef::<html::Button>::new();
    // On a button that has the focus, the one switch would press that button.
    let has_switch = settings.read_untracked().steering == SteeringStyle::Switch;
    start.on_load(move |start| {
        if !has_switch {
            focus::adopt(&start);
        }
    });

    view! {
        <div class="card menu">
            <div class="brand">
                <div class="logo" aria-hidden="true" data-skin=move || settings.read().skin.id()>
                    <div class="mascot p0" inner_html=MASCOT />
                </div>
                <h2>{tr("page-title")}</h2>
                <ControlsHint />
            </div>
            <div class="choices">
                <DifficultySelect setup on_change=setting(SettingChange::Difficulty) />
                <CustomRulesLine />
                <div class="actions">
                    <Button
                        label=tr("button-start")
                        icon=icon::PLAY
                        look="primary"
                        node_ref=start
                        on_press=sending(MenuIntent::Start)
                        attr:aria-description=tr("menu-for-screen-readers")
                    />
                    <Button label=tr("button-exit") on_press=on_exit />
                </div>
                <p class="hint" hidden=move || !wants_daily_puzzles.get()>
                    {tr("menu-loading-puzzle")}
                </p>
                <Offers offers />
                <BackToRoom />
            </div>
            <ModeTiles />
            <div class="tabs">
                <Tab dialog=Dialog::Records icon=icon::TROPHY />
                <Tab dialog=Dialog::Phone icon=icon::PHONE class:not-on-phones=true />
                <Tab dialog=Dialog::Settings icon=icon::SETTINGS />
            </div>
            // Settings has this list too, and two controls of one name would be ambiguous.
            <Show when=move || dialog.read().is_none()>
                <LanguageSelect />
            </Show>
        </div>
    }
}

#[component]
fn Tab(dialog: Dialog, icon: &'static str) -> impl IntoView {
    let label = tr_with(move |t| t.dialog(dialog));
    view! { <Button label icon look="tab" on_press=sending(Navigation::Open(dialog)) /> }
}

/// A hint on how to steer.
#[component]
fn ControlsHint() -> impl IntoView {
    let SettingsContext {
        settings, steering, ..
    } = use_settings();
    let PlayersContext { devices, .. } = use_players();
    let keys = tr_with(move |t| match steering.get() {
        SteeringStyle::Switch => t.get("menu-switch-hint"),
        _ => t.format(
            "menu-keys-hint",
            &[
                ("first", &t.keys(0, &settings.read())),
                ("second", &t.keys(1, &settings.read())),
            ],
        ),
    });
    let touch = tr_with(move |t| match steering.get() {
        SteeringStyle::Absolute => t.get("menu-touch-hint"),
        SteeringStyle::Relative => t.get("menu-turn-touch-hint"),
        SteeringStyle::Switch => t.get("menu-switch-hint"),
    });
    view! {
        <p class="hint"><DeviceHint keys touch mouse=keys /></p>
        <p hidden=move || !devices.read().iter().any(|device| device.is_gamepad()) class="hint">
            {tr("menu-gamepad-hint")}
        </p>
    }
}

/// Says what Start would deal, when that is not the standard game.
#[component]
fn CustomRulesLine() -> impl IntoView {
    let SettingsContext {
        settings,
        setup,
        launch,
        ..
    } = use_settings();
    let board = use_board();
    let is_standard =
        move || setup.get() == settings.read().standard_game() && launch.get().is_plain();
    let summary = tr_with(move |t| t.next_game(&board.rules.read(), setup.get(), launch.get()));
    view! {
        <Show when=move || !is_standard()>
            <div class="extras">
                <span><LiveText text=summary /></span>
                <ToolButton
                    label=tr("menu-standard-game")
                    icon=icon::CLOSE
                    on_press=sending(Intent::Set(SettingChange::StandardGame))
                />
            </div>
        </Show>
    }
}

/// The screen shown after Exit in browsers that do not let a page close its tab.
#[component]
fn Goodbye(#[prop(into)] on_return: Callback<()>) -> impl IntoView {
    let back = NodeRef::<html::Button>::new();
    back.on_load(|back| focus::adopt(&back));
    view! {
        <div class="card">
            <h2>{tr("menu-goodbye")}</h2>
            <p>{tr("menu-goodbye-note")}</p>
            <Button label=tr("button-back") look="primary" node_ref=back on_press=on_return />
        </div>
    }
}
