//! What the screen tells its phones: how the game stands, and when to buzz.

use leptos::prelude::*;
use snake_core::Event;
use snake_protocol::{Buzz, FromScreen, Seat, Status};

use super::{Room, messages};
use crate::play::Phase;
use crate::reactive::effect;
use crate::setup::Controller;

pub(super) fn send(room: &'static Room) {
    let play = room.play;
    effect(move || {
        for seat in room.connected_seats() {
            let snake = snake_shown(room, seat);
            // A watched game can score hundreds of times a second, which the relay would not take.
            let is_racing_by = play.watching.get() && play.phase.get() == Phase::Running;
            let scores = if is_racing_by {
                play.scene.scores.get_untracked()
            } else {
                play.scene.scores.get()
            };
            let score = scores.get(snake.unwrap_or(0)).copied().unwrap_or(0);
            let status = Status {
                phase: messages::phase(play.phase.get()),
                score,
                snake: snake.map(|it| it as u8),
            };
            room.link.send(&FromScreen::Status { seat, status });
        }
    });
    effect(move || {
        let events = play.events.get();
        untrack(|| {
            events
                .into_iter()
                .filter(|_| !play.watching.get())
                .for_each(|event| buzz(room, event))
        });
    });
}

fn buzz(room: &'static Room, event: Event) {
    let (player, buzz) = match event {
        Event::Ate { player, .. } | Event::TookBonus { player, .. } => (player, Buzz::Food),
        Event::Died { player, .. } => (player, Buzz::Death),
        _ => return,
    };
    for seat in room
        .connected_seats()
        .into_iter()
        .filter(|&seat| room.snake_of(seat) == Some(player))
    {
        room.link.send(&FromScreen::Buzz { seat, buzz });
    }
}

/// While a party gathers, a phone already shows the snake that it will get.
fn snake_shown(room: &'static Room, seat: Seat) -> Option<usize> {
    let play = room.play;
    if play.is_gathering() {
        play.seating
            .get()
            .resolved(&play.devices.read())
            .player_of(Controller::Device(messages::source(seat)))
    } else {
        room.snake_of(seat)
    }
}
