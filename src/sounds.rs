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
            vec![sweep(from_hz, from_hz * 1.5, 0.07)]
        }
        Event::TookBonus { .. } | Event::TookGolden { .. } => tune(&[1046.5, 1318.5, 1568.0], 0.05),
        Event::Flipped { .. } => vec![sweep(392.0, 784.0, 0.07), sweep(784.0, 330.0, 0.1)],
        Event::Unlocked { .. } => tune(&[1568.0, 1174.7, 2093.0], 0.04),
        Event::Pushed { .. } => vec![sweep(150.0, 110.0, 0.05)],
        Event::Smashed { .. } => tune(&[233.0, 165.0, 196.0, 110.0], 0.03),
        Event::Rotted { .. } => vec![sweep(311.0, 156.0, 0.18)],
        Event::Lassoed { .. } => vec![sweep(330.0, 1318.5, 0.12), sweep(1568.0, 1568.0, 0.08)],
        Event::Charged { .. } => vec![sweep(220.0, 880.0, 0.09), sweep(330.0, 1318.5, 0.09)],
        Event::Drilled { .. } => tune(&[98.0, 196.0, 110.0, 220.0, 131.0, 262.0], 0.025),
        // The more it pays, the longer the coins rattle.
        Event::Banked { points, .. } => tune(
            &[1318.5, 1760.0].repeat(points.isqrt().min(6) as usize),
            0.045,
        ),
        Event::Levelled(_) => tune(&[523.3, 659.3, 784.0, 1046.5], 0.07),
        Event::Waited => tune(&[147.0], 0.05),
        Event::Died { .. } => vec![sweep(260.0, 55.0, 0.28)],
        Event::Ended(Outcome::Won(_)) => {
            tune(&[523.3, 659.3, 784.0, 1046.5, 784.0, 1046.5, 1318.5], 0.11)
        }
        _ => return None,
    })
}

fn sweep(from_hz: f32, to_hz: f32, seconds: f64) -> Note {
    Note {
        from_hz,
        to_hz,
        seconds,
    }
}

fn tune(pitches: &[f32], seconds: f64) -> Vec<Note> {
    pitches.iter().map(|&hz| sweep(hz, hz, seconds)).collect()
}
