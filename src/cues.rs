//! Plays each [`Cue`] as a sound and, where the screen is a phone, as a buzz.

use leptos::ev;
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use snake_core::Event;
use snake_protocol::Buzz;
use snake_session::cue::Cue;

use crate::platform::{audio, device};
use crate::state::{Choices, Flow, Scene, Viewing};

/// Above this speed a watched game would only rattle.
const FASTEST_AUDIBLE_SPEED: u16 = 4;
const MEAL_BUZZ_MS: u32 = 12;
const CRASH_BUZZ_MS: u32 = 90;

pub fn follow() {
    let (Choices { settings, .. }, Flow { countdown, .. }) = (expect_context(), expect_context());
    let (
        scene,
        Viewing {
            watching, speed, ..
        },
    ) = (expect_context::<Scene>(), expect_context());
    let is_handheld = use_media_query("(pointer: coarse)");
    let is_on = move || settings.get_untracked().sound;
    let wake = move || _ = is_on().then(audio::wake);
    window_event_listener(ev::click, move |_| wake());
    window_event_listener(ev::touchend, move |_| wake());
    window_event_listener(ev::keydown, move |_| wake());

    Effect::new(move || {
        if let Some(count) = countdown.get().filter(|_| is_on()) {
            audio::play(&Cue::of_countdown(count).notes);
        }
    });
    let play = move |events: Vec<Event>| {
        let is_watched = watching.get().is_some();
        let is_racing_by = is_watched && speed.get() > FASTEST_AUDIBLE_SPEED;
        let is_audible = |event: &Event| !is_racing_by || matches!(event, Event::Ended(_));
        let cue = |event| Cue::of(event, scene.eaten.get());
        let cues: Vec<Cue> = events.into_iter().filter(is_audible).map(cue).collect();
        // The last event of a step is the weightiest.
        if let Some(cue) = cues.iter().rfind(|it| !it.notes.is_empty()) {
            audio::play(&cue.notes);
        }
        let is_felt = is_handheld.get() && !is_watched && !scene.rules.get().is_party();
        match cues.iter().find_map(|it| it.buzz).filter(|_| is_felt) {
            Some((_, Buzz::Death)) => device::vibrate(CRASH_BUZZ_MS),
            Some(_) => device::vibrate(MEAL_BUZZ_MS),
            None => {}
        }
    };
    Effect::new(move || {
        let events = scene.latest.get().events;
        // A phone that has been muted keeps still, too.
        if is_on() {
            untrack(|| play(events));
        }
    });
}
