//! A tiny synthesiser.

use std::cell::OnceCell;

use leptos::prelude::window;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, OscillatorType};

const VOLUME: f32 = 0.16;
/// An exponential ramp cannot reach zero.
const SILENCE: f32 = 0.001;
/// A note that starts at full volume clicks.
const ATTACK_SECONDS: f64 = 0.006;

thread_local! {
    /// Made on first use, since browsers refuse sound before the player has touched the page.
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// A note that slides from one pitch to another while it fades.
#[derive(Clone, Copy)]
pub struct Note {
    pub from_hz: f32,
    pub to_hz: f32,
    pub seconds: f64,
}

fn with_context(use_it: impl FnOnce(&AudioContext) -> Result<(), JsValue>) {
    // On an untouched page notes would pile up unheard, and all sound together at the first click.
    if !window().navigator().user_activation().has_been_active() {
        return;
    }
    // The game is no worse than silent where sound fails.
    CONTEXT.with(|context| {
        _ = context
            .get_or_init(|| AudioContext::new().ok())
            .as_ref()
            .map(use_it)
    });
}

/// Call this from a key press or a tap: Safari lets sound begin nowhere else.
pub fn unlock() {
    with_context(|context| context.resume().map(drop));
}

/// Plays the notes one after another.
pub fn play(notes: &[Note]) {
    with_context(|context| {
        let mut start = context.current_time();
        for note in notes {
            let end = start + note.seconds;
            let (voice, envelope) = (context.create_oscillator()?, context.create_gain()?);
            voice.set_type(OscillatorType::Triangle);
            voice
                .frequency()
                .set_value_at_time(note.from_hz, start)?
                .exponential_ramp_to_value_at_time(note.to_hz, end)?;
            envelope
                .gain()
                .set_value_at_time(SILENCE, start)?
                .exponential_ramp_to_value_at_time(VOLUME, start + ATTACK_SECONDS)?
                .exponential_ramp_to_value_at_time(SILENCE, end + note.seconds)?;
            voice
                .connect_with_audio_node(&envelope)?
                .connect_with_audio_node(&context.destination())?;
            voice.start_with_when(start)?;
            voice.stop_with_when(end + note.seconds)?;
            start = end;
        }
        Ok(())
    });
}
