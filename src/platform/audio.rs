//! A tiny synthesiser.

use std::cell::OnceCell;

use leptos::task::spawn_local;
use snake_session::cue::Note;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState, OscillatorType};

const VOLUME: f32 = 0.16;
/// An exponential ramp cannot reach zero.
const SILENCE: f32 = 0.001;
/// A note that starts at full volume clicks.
const ATTACK_SECONDS: f64 = 0.006;

thread_local! {
    /// Made on first use, since browsers refuse sound before the player has touched the page.
    static CONTEXT: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
}

/// Call this from a key press or a tap: WebKit lets sound begin, or go on after a switch of apps,
/// nowhere else.
pub fn wake() {
    let context = CONTEXT.with(|it| it.get_or_init(|| AudioContext::new().ok()).clone());
    if let Some(Ok(resuming)) = context.filter(|it| !is_running(it)).map(|it| it.resume()) {
        spawn_local(async { _ = resuming.await });
    }
}

fn is_running(context: &AudioContext) -> bool {
    context.state() == AudioContextState::Running
}

/// Plays the notes one after another, or not at all: in a context that stands still they would pile
/// up, and all sound together later.
pub fn play(notes: &[Note]) {
    match CONTEXT.with(|it| it.get().cloned()).flatten() {
        // The game is no worse than silent where sound fails.
        Some(context) if is_running(&context) => _ = schedule(&context, notes),
        // Some browsers take a gamepad's button as a gesture, though it sends no event.
        _ => wake(),
    }
}

fn schedule(context: &AudioContext, notes: &[Note]) -> Result<(), JsValue> {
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
}
