//! The game's sounds.

use leptos::prelude::*;
use snake_core::{Event, Outcome};

use crate::platform::audio::{self, Note};
use crate::play::{Phase, Play};
use crate::reactive::effect;

/// A pentatonic scale: each food of a level sounds one step higher.
const BITE_HZ: [f32; 5] = [392.0, 440.0, 523.3, 587.3, 659.3];
/// Above this speed a watched game would only rattle.
const FASTEST_AUDIBLE_SPEED: u16 = 4;

pub fn listen(play: &'static Play) {
    let is_on = move || play.store.settings.read_untracked().sound;
    effect(move || match play.phase.get() {
        Phase::Ready if is_on() => audio::unlock(),
        Phase::Countdown if is_on() => audio::play(&tune(
            &[660.0 - 55.0 * f32::from(play.countdown.get())],
            0.05,
        )),
        _ => {}
    });
    effect(move || {
        let is_racing_by =
            play.watching.get_untracked() && play.speed.get_untracked() > FASTEST_AUDIBLE_SPEED;
        let audible = |event: &&Event| !is_racing_by || matches!(event, Event::Ended(_));
        // The last event of a step is the weightiest.
        let notes = play
            .events
            .read()
            .iter()
            .rev()
            .filter(audible)
            .find_map(|&event| sound_of(event, play));
        if let (true, Some(notes)) = (is_on(), notes) {
            audio::play(&notes);
        }
    });
}

fn sound_of(event: Event, play: &'static Play) -> Option<Vec<Note>> {
    Some(match event {
        Event::Ate { .. } => {
            let from_hz = BITE_HZ
                [play.scene.eaten.get_untracked().saturating_sub(1) as usize % BITE_HZ.len()];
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
