use leptos::prelude::*;

use super::phone::Invitation;
use crate::components::party_standings::Swatch;
use crate::components::ui::{Button, Select, icon, options};
use crate::input::Source;
use crate::phone::Room;
use crate::play::Play;
use crate::reactive::{When, context, derive, each, effect};
use crate::setup::{Controller, Seat};
use crate::text::{Text, compose, tr};

/// Who has joined the party, and which snake each one gets.
#[component]
pub fn Lobby() -> impl IntoView {
    let play = context::<&Play>();
    play.in_lobby.set(true);
    on_cleanup(move || play.in_lobby.set(false));
    let mut known = Vec::new();
    effect(move || {
        let connected = play.devices.get();
        known.retain(|device| connected.contains(device));
        for device in connected {
            if !known.contains(&device) {
                play.seating.write().welcome(device, &known);
                known.push(device);
            }
        }
    });
    let inviting = RwSignal::new(false);
    let is_ready = move || play.seating.get().lineup(&play.devices.read()).is_some();

    view! {
        <p class="hint">{tr(|t| t.lobby_note)}</p>
        <div class="columns">{(0..4).map(|index| view! { <SeatRow index /> }).collect_view()}</div>
        <When is=move || inviting.get()>
            <Invitation />
        </When>
        <p class="complaint" hidden=derive(is_ready)>
            {tr(|t| t.lobby_not_ready)}
        </p>
        <div class="actions">
            <Button
                label=tr(|t| t.play_match)
                icon=icon::PLAY
                look="primary"
                on_press=move || play.start_party()
            />
            <Button
                label=tr(|t| t.use_phone)
                icon=icon::PHONE
                on_press=move || inviting.update(|it| *it = !*it)
            />
        </div>
    }
}

#[component]
fn SeatRow(index: usize) -> impl IntoView {
    let (play, room) = (context::<&Play>(), context::<&Room>());
    let seat = move || play.seating.get().resolved(&play.devices.read()).0[index];
    let candidates = move || {
        let devices = Source::KEY_SETS
            .into_iter()
            .chain(play.devices.get())
            .map(Controller::Device);
        let mut seats: Vec<Seat> = devices
            .chain([Controller::Bot])
            .map(Seat::Taken)
            .chain([Seat::Empty])
            .collect();
        if !seats.contains(&seat()) {
            seats.push(seat());
        }
        seats
    };
    let names = options(move |t| {
        (0..)
            .zip(candidates())
            .map(|(n, seat): (u32, _)| (n.to_string(), seat_name(seat, play, room, t)))
            .collect()
    });
    let value = derive(move || {
        candidates()
            .iter()
            .position(|&it| it == seat())
            .unwrap_or(0)
            .to_string()
    });
    let on_change = Callback::new(move |position: String| {
        if let Some(seat) = position
            .parse()
            .ok()
            .and_then(|position: usize| candidates().get(position).copied())
        {
            play.seating.write().set(index, seat);
        }
    });
    view! {
        <div class="seat">
            {each(move || {
                play.seating.get().player_in(index).map(|player| view! { <Swatch player /> })
            })} <Select label=compose(move |t| (t.seat)(index + 1)) options=names value on_change />
        </div>
    }
}

fn seat_name(seat: Seat, play: &'static Play, room: &'static Room, text: &Text) -> String {
    let caps = |set| play.store.settings.read().keys.caps(set);
    match seat {
        Seat::Empty => text.empty_seat.into(),
        Seat::Anyone => text.awaited.into(),
        Seat::Taken(Controller::Bot) => text.bot.into(),
        Seat::Taken(Controller::Device(device)) => match device {
            Source::Arrows | Source::Touch => (text.keys_or_touch)(&caps(0)),
            Source::Wasd => caps(1),
            Source::Gamepad(index) => (text.gamepad)(index.saturating_add(1)),
            Source::Phone(seat) => room
                .name_of(seat)
                .unwrap_or_else(|| (text.phone)(seat.saturating_add(1))),
        },
    }
}
