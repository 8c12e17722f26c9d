//! A phone that is the screen ticks when its snake eats, and buzzes when it crashes.

use leptos::prelude::*;
use leptos_use_media_query::use_media_query;
use snake_core::Event;

use crate::platform::device;
use crate::state::Play;

const MEAL_MS: u32 = 12;
const CRASH_MS: u32 = 90;

pub fn follow(play: Play) {
    let is_handheld = use_media_query("(pointer: coarse)");
    // A phone that has been muted keeps still, too.
    let is_felt = move || {
        let is_own_game = !play.is_watched.get() && !play.scene.rules.read().is_party();
        is_handheld.get() && is_own_game && play.settings.read().sound
    };
    Effect::new(move || {
        let buzz = play
            .scene
            .events
            .read()
            .iter()
            .find_map(|event| match event {
                Event::Ate { .. }
                | Event::TookBonus { .. }
                | Event::TookGolden { .. }
                | Event::Lassoed { .. }
                | Event::Unlocked { .. }
                | Event::Drilled { .. }
                | Event::Banked { .. } => Some(MEAL_MS),
                Event::Died { .. } => Some(CRASH_MS),
                _ => None,
            });
        if let Some(ms) = buzz.filter(|_| untrack(is_felt)) {
            device::vibrate(ms);
        }
    });
}
