use leptos::prelude::*;
use snake_protocol::Seat;
use snake_session::Source;

use super::code_form::CodeForm;
use super::invitation::Invitation;
use crate::components::ui::{Toggle, ToolButton, icon};
use crate::phone::{Relay, Room};
use crate::state::Play;
use crate::text::tr;

/// The dialog behind "Use phone".
#[component]
pub fn Phones() -> impl IntoView {
    let room = expect_context::<Room>();
    view! {
        <Invitation />
        <Show when=move || room.relay.get() == Relay::Connected>
            <Guests />
            <div class="be-the-pad">
                <h3>{tr(|t| t.be_the_pad)}</h3>
                <CodeForm />
            </div>
        </Show>
    }
}

/// The phones in the room, and the means to turn them away.
#[component]
pub fn Guests() -> impl IntoView {
    let room = expect_context::<Room>();
    view! {
        <p hidden=move || !room.pads.read().is_empty() class="hint">
            {tr(|t| t.no_phones)}
        </p>

        <For each=move || room.pads.get() key=|pad| pad.seat let:pad>
            <Guest seat=pad.seat />
        </For>
        <Toggle label=tr(|t| t.lock_room) checked=room.locked on_change=move |on| room.lock(on) />
    }
}

#[component]
fn Guest(seat: Seat) -> impl IntoView {
    let (play, room) = (expect_context::<Play>(), expect_context::<Room>());
    let phone = Source::Phone(seat.index() as u8);
    let name = tr(move |t| room.name_of(phone, t));
    view! {
        <div class="row">
            <span>
                <span prop:textContent=name />
                " "
                <b class="badge" hidden=move || play.devices.read().contains(&phone)>
                    {tr(|t| t.away)}
                </b>
            </span>
            <ToolButton
                label=tr(move |t| (t.remove)(&name.get()))
                icon=icon::CLOSE
                on_press=move || room.remove(seat)
            />
        </div>
    }
}
