use leptos::prelude::*;
use snake_protocol::limits::NAME_CHARS;
use snake_protocol::{Phase, RoomCode};

use super::CodeForm;
use crate::components::party_standings::Swatch;
use crate::components::toolbar::FullscreenButton;
use crate::components::ui::{Button, DirectionPad, icon};
use crate::input::Intent;
use crate::phone::{Remote, Standing};
use crate::reactive::{When, context, derive, each};
use crate::store::Store;
use crate::text::{compose, number, tr};

#[component]
pub fn Gamepad(code: RoomCode) -> impl IntoView {
    let store = context::<&Store>();
    let remote = Remote::new(code, store);
    let snake = move || {
        remote
            .status
            .get()
            .and_then(|status| status.snake)
            .map(usize::from)
    };
    let standing = compose(move |t| match remote.standing.get() {
        Standing::Connecting => t.dialling.into(),
        Standing::WaitingForScreen => t.waiting_for_screen.into(),
        Standing::Refused(reason) => t.refusal(reason),
        Standing::Seated if snake().is_some() => t.steering.into(),
        Standing::Seated => t.not_steering.into(),
    });
    let heading = compose(move |t| {
        match remote.status.get().map(|status| status.phase) {
            Some(Phase::Paused) => t.start_resumes,
            Some(Phase::Over | Phase::Won) => t.game_over,
            _ => t.score,
        }
        .into()
    });
    let class = move || {
        let adrift = if remote.standing.get() == Standing::Seated {
            ""
        } else {
            " adrift"
        };
        format!("gamepad p{}{adrift}", snake().unwrap_or(0))
    };

    view! {
        <div class=derive(class)>
            <div class="status">
                {each(move || snake().map(|player| view! { <Swatch player /> }))}
                <input
                    type="text"
                    maxlength=NAME_CHARS.to_string()
                    aria-label=tr(|t| t.your_name)
                    placeholder=tr(|t| t.your_name)
                    value=store.settings.read_untracked().name.clone()
                    on:input=move |event| remote.rename(event_target_value(&event))
                /> <FullscreenButton />
            </div>
            <div class="tally">
                <span>{heading}</span>
                <b data-score="">
                    {number(move || remote.status.get().map_or(0, |status| status.score))}
                </b>
                <p role="status">{standing}</p>
                <small>
                    {compose(move |t| {
                        remote
                            .round_trip_ms
                            .get()
                            .map(|ms| format!("{code} · {}", (t.round_trip)(ms)))
                            .unwrap_or_default()
                    })}
                </small>
            </div>
            <When is=move || remote.is_turned_away()>
                <WayBack remote />
            </When>
            <When is=move || !remote.is_turned_away()>
                <DirectionPad on_intent=Callback::new(move |intent| remote.send(intent)) />
                <div class="actions">
                    <Button
                        label=tr(|t| t.start)
                        icon=icon::PLAY
                        look="primary"
                        on_press=move || remote.send(Intent::Start)
                    />
                    <Button
                        label=tr(|t| t.pause)
                        icon=icon::PAUSE
                        on_press=move || remote.send(Intent::Pause)
                    />
                    <Button
                        label=tr(|t| t.restart)
                        icon=icon::RESTART
                        on_press=move || remote.send(Intent::Restart)
                    />
                </div>
            </When>
        </div>
    }
}

#[component]
fn WayBack(remote: &'static Remote) -> impl IntoView {
    view! {
        <div class="card">
            <Button label=tr(|t| t.join_again) look="primary" on_press=move || remote.join() />
            <CodeForm typed=String::new() />
        </div>
    }
}
