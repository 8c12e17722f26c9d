use leptos::prelude::*;
use snake_session::input::{InputDevice, Turn};
use snake_session::intent::{Intent, MenuIntent, Navigation};
use snake_session::net::PadIntent;
use snake_session::settings::{KeyJob, PartySeat, SeatController};

use super::code_form::RoomCodeForm;
use super::phones::{BeTheGamepad, PhoneInvitation, PhoneList};
use super::seat::Seat;
use crate::components::ui::{Button, LiveText, ScrolledIntoView, Select, SelectOption, icon};
use crate::state::{PlayersContext, SettingsContext, sending, use_players, use_send, use_settings};
use crate::text::{sentences, tr, tr_with, use_text};

/// Who has joined the party, and which snake each one gets.
#[component]
pub fn Lobby() -> impl IntoView {
    let everyone = use_players();
    let send = use_send();
    let PlayersContext {
        seating,
        devices,
        is_inviting_pads,
        ..
    } = everyone;
    let obstacle = tr_with(move |t| {
        let Some(&index) = seating.get().unready(&devices.read()).first() else {
            return t.get("party-not-ready");
        };
        let who = match seating.get().0[index] {
            PartySeat::Taken(SeatController::Device(device)) => t.name(&everyone.name_of(device)),
            _ => t.get("party-any-device"),
        };
        let waiting = t.format(
            "party-seat-not-ready",
            &[("seat", &(index + 1)), ("who", &who)],
        );
        sentences([waiting, t.get("party-not-ready")])
    });

    view! {
        <div class="row far-friends">
            <span>{tr("room-invite-note")}</span>
            <Button
                label=tr("room-invite")
                icon=icon::FLAG
                on_press=sending(Navigation::CreateRoom)
            />
        </div>
        <details>
            <summary>{tr("room-have-a-code")}</summary>
            <RoomCodeForm />
        </details>
        <h3>{tr("party-on-this-device")}</h3>
        <p class="hint">{tr("party-note")}</p>
        <ul class="seats">{(0..4).map(|index| view! { <LocalSeat index /> }).collect_view()}</ul>
        <p hidden=move || seating.get().lineup(&devices.read()).is_some() class="complaint">
            <LiveText text=obstacle />
        </p>

        <Show when=move || is_inviting_pads.get()>
            <ScrolledIntoView>
                <PhoneInvitation />
            </ScrolledIntoView>
            <BeTheGamepad />
        </Show>
        <PhoneList />
        <div class="actions">
            <Button
                label=tr("button-play")
                icon=icon::PLAY
                look="primary"
                on_press=sending(MenuIntent::Start)
            />
            <Button
                label=tr("menu-use-phone")
                icon=icon::PHONE
                on_press=move || send(Intent::Pads(PadIntent::Invite(!is_inviting_pads.get())))
            />
        </div>
    }
}

#[component]
fn LocalSeat(index: usize) -> impl IntoView {
    let everyone = use_players();
    let SettingsContext { settings, .. } = use_settings();
    let (text, send) = (use_text(), use_send());
    let seat = move || everyone.seating.get().resolved(&everyone.devices.read()).0[index];
    let candidates = move || {
        let devices = InputDevice::KEY_SETS
            .into_iter()
            .chain(everyone.devices.get());
        let controllers = devices
            .map(SeatController::Device)
            .chain([SeatController::Bot]);
        let mut seats: Vec<PartySeat> = controllers
            .map(PartySeat::Taken)
            .chain([PartySeat::Empty])
            .collect();
        if !seats.contains(&seat()) {
            seats.push(seat());
        }
        seats
    };
    let id = move |seat| {
        let position = candidates().iter().position(|&candidate| candidate == seat);
        position.unwrap_or_default().to_string()
    };
    let name = move |seat| match seat {
        PartySeat::Empty => text.read().get("party-empty-seat"),
        PartySeat::Anyone => text.read().get("party-awaited-seat"),
        PartySeat::Taken(SeatController::Bot) => text.read().get("party-bot"),
        PartySeat::Taken(SeatController::Device(InputDevice::Arrows)) => text.read().format(
            "party-keys-or-touch",
            &[("keys", &text.read().keys(0, &settings.get()))],
        ),
        PartySeat::Taken(SeatController::Device(InputDevice::Wasd)) => {
            text.read().isolated(&text.read().keys(1, &settings.get()))
        }
        PartySeat::Taken(SeatController::Device(InputDevice::KeyPair(pair))) => {
            let cap = |turn| {
                settings
                    .read()
                    .cap(KeyJob::Turn(usize::from(pair) % 2, turn))
            };
            text.read()
                .isolated(&format!("{} {}", cap(Turn::Left), cap(Turn::Right)))
        }
        PartySeat::Taken(SeatController::Device(device)) => {
            text.read().name(&everyone.name_of(device))
        }
    };
    let items = move || {
        Vec::from_iter(
            candidates()
                .into_iter()
                .map(|seat| SelectOption::new(id(seat), name(seat))),
        )
    };
    let choose = move |chosen: String| {
        if let Some(seat) = candidates().into_iter().find(|&seat| id(seat) == chosen) {
            send(Intent::Menu(MenuIntent::SetSeat(index, seat)));
        }
    };

    view! {
        <Seat player=move || everyone.seating.get().player_in(index)>
            <Select
                label=tr_with(move |t| t.format("party-seat", &[("number", &(index + 1))]))
                items
                value=move || id(seat())
                on_change=choose
            />
        </Seat>
    }
}
