use leptos::prelude::*;
use snake_session::setup::{Controller, Seat};
use snake_session::{Intent, Source};

use super::code_form::CodeForm;
use super::invitation::Invitation;
use super::phones::Guests;
use super::standings::Swatch;
use crate::components::ui::{Button, Item, Select, icon};
use crate::online::Online;
use crate::phone::{Relay, Room};
use crate::state::Play;
use crate::text::{tr, use_text};

/// Who has joined the party, and which snake each one gets.
#[component]
pub fn Lobby() -> impl IntoView {
    let (play, room) = (expect_context::<Play>(), expect_context::<Room>());
    let Play {
        seating, devices, ..
    } = play;
    let online = expect_context::<Online>();
    let is_inviting = RwSignal::new(false);
    let has_guests = move || is_inviting.get() || !room.pads.read().is_empty();
    let obstacle = tr(move |t| {
        let Some(&index) = seating.get().unready(&devices.read()).first() else {
            return t.lobby_not_ready.into();
        };
        let who = match seating.get().0[index] {
            Seat::Taken(Controller::Device(it)) => room.name_of(it, t),
            _ => t.any_device.into(),
        };
        format!(
            "{} {}",
            (t.seat_not_ready)(index + 1, &who),
            t.lobby_not_ready
        )
    });

    view! {
        <div class="row far-friends">
            <span>{tr(|t| t.rooms.invite_note)}</span>
            <Button label=tr(|t| t.rooms.invite) icon=icon::FLAG on_press=move || online.invite() />
        </div>
        <details>
            <summary>{tr(|t| t.rooms.have_a_code)}</summary>
            <CodeForm parameter="join" />
        </details>
        <h3>{tr(|t| t.rooms.on_this_device)}</h3>
        <p class="hint">{tr(|t| t.lobby_note)}</p>
        <div class="columns">{(0..4).map(|index| view! { <SeatRow index /> }).collect_view()}</div>
        <p
            hidden=move || seating.get().lineup(&devices.read()).is_some()
            class="complaint"
            prop:textContent=obstacle
        />

        <Show when=move || is_inviting.get()>
            <Invitation />
        </Show>
        <Show when=move || has_guests() && room.relay.get() == Relay::Connected>
            <Guests />
        </Show>
        <div class="actions">
            <Button
                label=tr(|t| t.play_match)
                icon=icon::PLAY
                look="primary"
                on_press=move || play.send(Intent::Start)
            />
            <Button
                label=tr(|t| t.use_phone)
                icon=icon::PHONE
                on_press=move || is_inviting.update(|it| *it = !*it)
            />
        </div>
    }
}

#[component]
fn SeatRow(index: usize) -> impl IntoView {
    let (play, room) = (expect_context::<Play>(), expect_context::<Room>());
    let text = use_text();
    let seat = move || play.seating.get().resolved(&play.devices.read()).0[index];
    let candidates = move || {
        let devices = Source::KEY_SETS.into_iter().chain(play.devices.get());
        let controllers = devices.map(Controller::Device).chain([Controller::Bot]);
        let mut seats: Vec<Seat> = controllers.map(Seat::Taken).chain([Seat::Empty]).collect();
        if !seats.contains(&seat()) {
            seats.push(seat());
        }
        seats
    };
    let id = |seat: Seat| format!("{seat:?}");
    let name = move |seat| match seat {
        Seat::Empty => text.get().empty_seat.into(),
        Seat::Anyone => text.get().awaited.into(),
        Seat::Taken(Controller::Bot) => text.get().bot.into(),
        Seat::Taken(Controller::Device(it)) => room.name_of(it, text.get()),
    };
    let items = move || {
        Vec::from_iter(
            candidates()
                .into_iter()
                .map(|it| Item::new(id(it), name(it))),
        )
    };
    let choose = move |chosen: String| {
        if let Some(seat) = candidates().into_iter().find(|&it| id(it) == chosen) {
            play.send(Intent::SetSeat(index, seat));
        }
    };

    view! {
        <div class="seat">
            {move || play.seating.get().player_in(index).map(|player| view! { <Swatch player /> })}
            <Select
                label=tr(move |t| (t.seat)(index + 1))
                items
                value=move || id(seat())
                on_change=choose
            />
        </div>
    }
}
