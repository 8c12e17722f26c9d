//! Plays each [`Cue`] as a sound and, where the screen is a phone, as a buzz.

use std::collections::HashSet;
use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use snake_core::{Event, Game};
use snake_protocol::Buzz;
use snake_session::feedback::{Cue, Sound, sound_of_move};

use crate::platform::audio::{self, Placement};
use crate::platform::device;
use crate::state::{
    PlaybackContext, ScreenContext, SettingsContext, use_board, use_playback, use_screen,
    use_settings,
};

/// The fastest playback speed with sound. Above it a watched game would only rattle.
const FASTEST_AUDIBLE_SPEED: u16 = 4;
const MEAL_BUZZ_MS: u32 = 12;
const CRASH_BUZZ_MS: u32 = 90;

pub fn follow() {
    let SettingsContext { settings, .. } = use_settings();
    let ScreenContext {
        countdown, summary, ..
    } = use_screen();
    let board = use_board();
    let PlaybackContext {
        watching, speed, ..
    } = use_playback();
    let is_handheld = use_media_query("(pointer: coarse)");
    let is_on = move || settings.get_untracked().sound;
    Effect::new(move || audio::play_over_silent_switch(settings.get().sound));
    let wake = move || _ = is_on().then(audio::wake);
    window_event_listener(ev::click, move |_| wake());
    window_event_listener(ev::touchend, move |_| wake());
    window_event_listener(ev::keydown, move |_| wake());

    let sound = move |sound| {
        if is_on() {
            audio::play(sound, settings.get_untracked().gain(), Placement::default());
        }
    };
    Effect::new(move || {
        if let Some(count) = countdown.get() {
            sound(Sound::Count(count));
        }
    });
    Effect::new(move || {
        if summary.get().is_some_and(|summary| summary.has_new_award) {
            sound(Sound::Medal);
        }
    });
    Effect::new(move |before: Option<Option<Arc<Game>>>| {
        let game = watching.read().is_none().then(|| board.game.get())?;
        if let Some(before) = before.flatten() {
            sound_of_move(&before, &game).into_iter().for_each(sound);
        }
        Some(game)
    });

    let play = move |events: Vec<Event>| {
        let is_watched = watching.get().is_some();
        let is_racing_by = is_watched && speed.get() > FASTEST_AUDIBLE_SPEED;
        let is_audible = |event: &Event| !is_racing_by || matches!(event, Event::Ended(_));
        let cue = |event| Cue::of(event, board.eaten.get());
        let cues: Vec<Cue> = events.into_iter().filter(is_audible).map(cue).collect();
        let sounds: HashSet<Sound> = cues.iter().filter_map(|cue| cue.sound).collect();
        sounds.into_iter().for_each(sound);
        let is_felt = is_handheld.get() && !is_watched && !board.rules.get().is_party();
        match cues.iter().find_map(|cue| cue.buzz).filter(|_| is_felt) {
            Some((_, Buzz::Death)) => device::vibrate(CRASH_BUZZ_MS),
            Some(_) => device::vibrate(MEAL_BUZZ_MS),
            None => {}
        }
    };
    Effect::new(move || {
        let events = board.latest.get().events;
        // A phone that has been muted keeps still, too.
        if is_on() {
            untrack(|| play(events));
        }
    });
}
