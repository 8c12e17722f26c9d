use leptos::prelude::*;
use snake_protocol::RoomCode;
use snake_protocol::limits::NAME_CHARS;
use snake_session::Control;

use super::tally::Tally;
use crate::components::friends::{CodeForm, Swatch};
use crate::components::hud::FullscreenButton;
use crate::components::ui::{Button, DirectionPad, icon};
use crate::phone::Remote;
use crate::platform::wake_lock::keep_awake;
use crate::state::Play;
use crate::text::tr;

#[component]
pub fn Gamepad(code: RoomCode) -> impl IntoView {
    let play = expect_context::<Play>();
    let name = Signal::derive(move || play.settings.read().name.clone());
    let rename = move |name: String| play.change_settings(|it| it.name.clone_from(&name));
    let remote = Remote::open(code, name);
    let is_lost = move || remote.is_turned_away() || remote.is_stranded();
    keep_awake(Signal::derive(move || !is_lost()));
    let class = move || {
        let adrift = if remote.is_seated() { "" } else { "adrift" };
        format!("gamepad p{} {adrift}", remote.snake().unwrap_or(0))
    };

    view! {
        <div class=class>
            <div class="status">
                {move || remote.snake().map(|player| view! { <Swatch player /> })}
                <input
                    type="text"
                    maxlength=NAME_CHARS
                    aria-label=tr(|t| t.your_name)
                    placeholder=tr(|t| t.your_name)
                    value=name.get_untracked()
                    on:input:target=move |event| rename(event.target().value())
                /> <FullscreenButton />
            </div>
            <Tally remote code />
            <Show when=is_lost fallback=move || view! { <Controls remote /> }>
                <div class="card">
                    <Button
                        label=tr(|t| t.join_again)
                        look="primary"
                        on_press=move || remote.join()
                    />
                    <CodeForm />
                </div>
            </Show>
        </div>
    }
}

#[component]
fn Controls(remote: Remote) -> impl IntoView {
    let can_continue = move || remote.news.read().can_continue;
    view! {
        <DirectionPad on_control=move |control| remote.send(control) />
        <div class="actions">
            <Show when=can_continue>
                <Button
                    label=tr(|t| t.continue_offered)
                    icon=icon::STEP_FORWARD
                    look="primary"
                    on_press=move || remote.send(Control::Continue)
                />
            </Show>
            <Button
                label=tr(|t| t.start)
                icon=icon::PLAY
                on_press=move || remote.send(Control::Start)
                class:primary=move || !can_continue()
            />
            <Button
                label=tr(|t| t.pause)
                icon=icon::PAUSE
                on_press=move || remote.send(Control::Pause)
            />
            <Button
                label=tr(|t| t.restart)
                icon=icon::RESTART
                on_press=move || remote.send(Control::Restart)
            />
        </div>
    }
}
