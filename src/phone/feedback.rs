//! What the screen tells its phones: how the game stands, who is missing, and when to buzz.

use leptos::prelude::*;
use snake_core::{Event, Outcome};
use snake_protocol::{Buzz, FromScreen, News, Pad, Seat, Status};
use snake_session::{Notice, Phase};

use super::messages;
use crate::platform::link::Link;
use crate::state::Play;
use crate::text::use_text;

pub fn send(play: Play, pads: ReadSignal<Vec<Pad>>, link: Link) {
    let text = use_text();
    let seats = move || -> Vec<Seat> {
        let connected = pads.get().into_iter().filter(|pad| pad.connected);
        connected.map(|pad| pad.seat).collect()
    };

    Effect::new(move || {
        for seat in seats() {
            let status = status(play, seat);
            link.send(&FromScreen::Status { seat, status });
        }
    });
    Effect::new(move || {
        let mut missing = play.missing.get();
        for notice in play.notices.get() {
            match notice {
                Notice::Disconnected(device) if !missing.contains(&device) => missing.push(device),
                _ => {}
            }
        }
        let name = |device| {
            text.get()
                .device(device, &pads.read(), &play.settings.read())
        };
        let mut news = News::default();
        news.can_continue = play.offer.read().is_some();
        news.missing = missing.into_iter().map(name).collect();
        for seat in seats() {
            let news = news.clone();
            link.send(&FromScreen::News { seat, news });
        }
    });
    Effect::new(move || {
        let buzzes = play.scene.events.get().into_iter().filter_map(buzz_for);
        for (player, buzz) in buzzes.filter(|_| !play.is_watched.get_untracked()) {
            let snakes = play.phone_snakes.get_untracked();
            let steers_it = |seat: &Seat| snakes[seat.index()] == Some(player);
            for seat in untrack(seats).into_iter().filter(steers_it) {
                link.send(&FromScreen::Buzz { seat, buzz });
            }
        }
    });
}

fn status(play: Play, seat: Seat) -> Status {
    let snake = play.phone_snakes.get()[seat.index()];
    // A watched game can score hundreds of times a second, which the relay would not take.
    let scores = if play.is_watched.get() && play.phase.get() == Phase::Running {
        play.scene.scores.get_untracked()
    } else {
        play.scene.scores.get()
    };
    let phase = match play.summary.read().as_ref().map(|it| it.outcome) {
        Some(Some(Outcome::Won(winner))) if Some(winner) == snake => Phase::Won,
        Some(_) => Phase::Over,
        None => play.phase.get(),
    };
    Status {
        phase: messages::phase(phase),
        score: scores.get(snake.unwrap_or(0)).copied().unwrap_or(0),
        snake: snake.map(|it| it as u8),
    }
}

fn buzz_for(event: Event) -> Option<(usize, Buzz)> {
    match event {
        Event::Ate { player, .. } | Event::TookBonus { player, .. } => Some((player, Buzz::Food)),
        Event::Died { player, .. } => Some((player, Buzz::Death)),
        _ => None,
    }
}
