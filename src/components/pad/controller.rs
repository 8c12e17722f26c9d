use leptos::prelude::*;
use snake_online::ConnectionStatus;
use snake_protocol::RoomCode;
use snake_protocol::limits::NAME_CHARS;
use snake_session::input::Control;
use snake_session::net::PadClientIntent;
use snake_session::settings::SettingChange;

use super::ExitLink;
use super::score::PadScore;
use crate::components::friends::{PadCodeForm, Swatch};
use crate::components::hud::FullscreenButton;
use crate::components::ui::{Button, DirectionPad, icon};
use crate::platform::wake_lock::keep_awake;
use crate::state::{PadContext, SettingsContext, setting, use_settings};
use crate::text::tr;

#[component]
pub fn PadController(code: RoomCode) -> impl IntoView {
    let SettingsContext { settings, .. } = use_settings();
    let rename = setting(SettingChange::Name);
    let name = Signal::derive(move || settings.get().name.clone());
    let pad = PadContext::join(code, name);
    keep_awake(Signal::derive(move || !pad.is_lost.get()));
    let class = move || {
        let adrift = if pad.status.get() == ConnectionStatus::Connected {
            ""
        } else {
            "adrift"
        };
        format!("gamepad p{} {adrift}", pad.snake.get().unwrap_or(0))
    };

    view! {
        <div class=class>
            <div class="status">
                {move || pad.snake.get().map(|player| view! { <Swatch player /> })}
                <input
                    type="text"
                    maxlength=NAME_CHARS
                    aria-label=tr("share-your-name")
                    placeholder=tr("share-your-name")
                    value=name.get_untracked()
                    on:input:target=move |event| rename(event.target().value())
                /> <FullscreenButton />
            </div>
            <PadScore pad code />
            <Show when=move || pad.is_lost.get() fallback=move || view! { <Controls pad /> }>
                <div class="card">
                    <Button
                        label=tr("gamepad-join-again")
                        look="primary"
                        on_press=move || pad.send(PadClientIntent::Join)
                    />
                    <PadCodeForm />
                    <ExitLink />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Controls(pad: PadContext) -> impl IntoView {
    let can_continue = move || pad.news.get().can_continue;
    let send = move |control| pad.send(PadClientIntent::Control(control));
    view! {
        <DirectionPad on_control=send />
        <div class="actions for-puzzle" hidden=move || !pad.news.read().is_puzzle>
            <Button label=tr("button-undo") on_press=move || send(Control::Undo) />
            <Button label=tr("button-redo") on_press=move || send(Control::Redo) />
            <Button label=tr("puzzle-hint") on_press=move || send(Control::Hint) />
        </div>
        <div class="actions">
            <Show when=can_continue>
                <Button
                    label=tr("gamepad-continue")
                    icon=icon::STEP_FORWARD
                    look="primary"
                    on_press=move || send(Control::Continue)
                />
            </Show>
            <Button
                label=tr("button-start")
                icon=icon::PLAY
                on_press=move || send(Control::Start)
                class:primary=move || !can_continue()
            />
            <Button label=tr("button-pause") icon=icon::PAUSE on_press=move || send(Control::Pause) />
            <Button
                label=tr("button-restart")
                icon=icon::RESTART
                on_press=move || send(Control::Restart)
                attr:disabled=move || pad.news.get().cannot_restart
            />
        </div>
    }
}
