use leptos::prelude::*;
use snake_online::ToServer;

use super::members::has_empty_seat;
use super::order;
use crate::components::difficulty_select::DifficultySelect;
use crate::components::more::{BoardSelect, TwistPicker};
use crate::components::ui::{Button, Toggle};
use crate::state::Play;
use crate::text::tr;

#[component]
pub fn HostChoices() -> impl IntoView {
    let play = expect_context::<Play>();
    let (is_unfolded, set_unfolded) = signal(false);
    view! {
        <div class="columns">
            <Button
                label=tr(|t| t.rooms.add_bot)
                on_press=move || order(play, ToServer::Bot(true))
                attr:disabled=move || !has_empty_seat(play)
            />
            <Toggle
                label=tr(|t| t.lock_room)
                checked=move || play.gathering.read().as_ref().is_some_and(|it| it.roster.is_locked)
                on_change=move |on| order(play, ToServer::Lock(on))
            />
        </div>
        <details on:toggle=move |_| set_unfolded.update(|it| *it = !*it)>
            <summary>{tr(|t| t.rooms.change_rules)}</summary>
            // The preview of the twists runs a timer.
            <Show when=move || is_unfolded.get()>
                <div class="columns">
                    <DifficultySelect />
                    <BoardSelect />
                </div>
                <TwistPicker />
            </Show>
        </details>
    }
}
