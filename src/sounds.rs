//! The game's sounds.

use leptos::ev;
use leptos::prelude::*;
use snake_core::{Event, Outcome};

use crate::platform::audio::{self, Note};
use crate::state::Play;

/// A pentatonic scale: each food of a level sounds one step higher.
const BITE_HZ: [f32; 5] = [392.0, 440.0, 523.3, 587.3, 659.3];
/// Above this speed a watched game would only rattle.
const FASTEST_AUDIBLE_SPEED: u16 = 4;

pub fn follow(play: Play) {
    let is_on = move || play.settings.read_untracked().sound;
    let wake = move || {
        if is_on() {
            audio::wake();
        }
    };
    window_event_listener(ev::click, move |_| wake());
    window_event_listener(ev::touchend, move |_| wake());
    window_event_listener(ev::keydown, move |_| wake());

    Effect::new(move || {
        if let Some(count) = play.countdown.get().filter(|_| is_on()) {
            audio::play(&tune(&[660.0 - 55.0 * f32::from(count)], 0.05));
        }
    });
    Effect::new(move || {
        let is_racing_by =
            play.is_watched.get_untracked() && play.speed.get_untracked() > FASTEST_AUDIBLE_SPEED;
        let is_audible = |event: &Event| !is_racing_by || matches!(event, Event::Ended(_));
        let eaten = play.scene.eaten.get_untracked();
        // The last event of a step is the weightiest.
        let events = play.scene.events.get().into_iter().rev();
        let notes = events.filter(is_audible).find_map(|it| sound_of(it, eaten));
        if let Some(notes) = notes.filter(|_| is_on()) {
            audio::play(&notes);
        }
    });
}

fn sound_of(event: Event, eaten: u32) -> Option<Vec<Note>> {
    Some(match event {
        Event::Ate { .. } => {
            let from_hz = BITE_HZ[eaten.saturating_sub(1) as usize % BITE_HZ.len()];
            vec![Note {
                from_hz,
                to_hz: from_hz * 1.5,
                seconds: 0.07,
            }]
        }
        Event::TookBonus { .. } => tune(&[1046.5, 1318.5, 1568.0], 0.05),
        Event::Levelled(_) => tune(&[523.3, 659.3, 784.0, 1046.5], 0.07),
        Event::Waited => tune(&[147.0], 0.05),
        Event::Died { .. } => vec![Note {
            from_hz: 260.0,
            to_hz: 55.0,
            seconds: 0.28,
        }],
        Event::Ended(Outcome::Won(_)) => {
            tune(&[523.3, 659.3, 784.0, 1046.5, 784.0, 1046.5, 1318.5], 0.11)
        }
        _ => return None,
    })
}

fn tune(pitches: &[f32], seconds: f64) -> Vec<Note> {
    pitches
        .iter()
        .map(|&hz| Note {
            from_hz: hz,
            to_hz: hz,
            seconds,
        })
        .collect()
}
