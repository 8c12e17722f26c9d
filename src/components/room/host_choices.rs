use leptos::prelude::*;
use snake_online::ToServer;
use snake_session::setup::Setting;
use snake_session::{Gathering, Intent, OnlineIntent};

use crate::components::difficulty_select::DifficultySelect;
use crate::components::more::{BoardSelect, TwistPicker};
use crate::components::ui::{Button, Toggle};
use crate::state::{Choices, setting, use_send};
use crate::text::tr;

#[component]
pub fn HostChoices(room: Memo<Gathering>) -> impl IntoView {
    let (Choices { setup, .. }, send) = (expect_context(), use_send());
    let order = move |order| send(Intent::Online(OnlineIntent::Order(order)));
    let (is_unfolded, set_unfolded) = signal(false);
    view! {
        <div class="columns">
            <Button
                label=tr(|t| t.rooms.add_bot)
                on_press=move || order(ToServer::Bot(true))
                attr:disabled=move || !room.read().has_empty_seat
            />
            <Toggle
                label=tr(|t| t.lock_room)
                checked=move || room.read().meeting.is_locked
                on_change=move |on| order(ToServer::Lock(on))
            />
        </div>
        <details on:toggle=move |_| set_unfolded.update(|it| *it = !*it)>
            <summary>{tr(|t| t.rooms.change_rules)}</summary>
            // The preview of the twists runs a timer.
            <Show when=move || is_unfolded.get()>
                <div class="columns">
                    <DifficultySelect setup on_change=setting(Setting::Difficulty) />
                    <BoardSelect setup />
                </div>
                <TwistPicker setup />
            </Show>
        </details>
    }
}
