use leptos::ev::{self, KeyboardEvent};
use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{Intent, Source};
use crate::play::{Phase, Play};

pub fn listen(play: &'static Play) {
    let steering = move |event: &KeyboardEvent| {
        let (set, direction) = play
            .store
            .settings
            .read_untracked()
            .keys
            .find(&event.code())?;
        Some((Source::KEY_SETS[set], direction))
    };
    window_event_listener(ev::keydown, move |event| {
        let phase = play.phase.get_untracked();
        if belongs_to_browser(&event, phase) {
            return;
        }
        let (source, intent) = match (steering(&event), command(&event)) {
            (Some((source, direction)), _) if phase.is_live() => (source, Intent::Press(direction)),
            (_, Some(Intent::Pause | Intent::Exit)) if phase == Phase::Menu => return,
            (_, Some(intent)) => (Source::Arrows, intent),
            _ => return,
        };
        event.prevent_default();
        if !event.repeat() {
            play.handle(source, intent);
        }
    });
    window_event_listener(ev::keyup, move |event| {
        if let Some((source, direction)) = steering(&event) {
            play.handle(source, Intent::Release(direction));
        }
    });
}

/// Whether the key already has a job, and so cannot be made to steer.
pub fn is_reserved(event: &KeyboardEvent) -> bool {
    let key = event.key();
    let is_function_key = key.len() > 1 && key.starts_with('F');
    command(event).is_some()
        || has_modifier(event)
        || is_function_key
        || ["Tab", "Shift"].contains(&key.as_str())
}

fn command(event: &KeyboardEvent) -> Option<Intent> {
    // The letter that is printed on the key, or on a non-Latin layout the one that is in its place.
    let key = event.key().to_ascii_lowercase();
    let name = if key.is_ascii() {
        key
    } else {
        event.code().to_ascii_lowercase()
    };
    match name.strip_prefix("key").unwrap_or(&name) {
        " " | "space" | "p" => Some(Intent::Pause),
        "enter" => Some(Intent::Start),
        "escape" => Some(Intent::Exit),
        "v" => Some(Intent::SwitchView),
        "m" => Some(Intent::SwitchSound),
        _ => None,
    }
}

fn has_modifier(event: &KeyboardEvent) -> bool {
    event.ctrl_key() || event.meta_key() || event.alt_key()
}

fn belongs_to_browser(event: &KeyboardEvent, phase: Phase) -> bool {
    let target = event
        .target()
        .and_then(|target| target.dyn_into::<Element>().ok());
    let is_on = |selector| {
        target
            .as_ref()
            .is_some_and(|target| target.matches(selector).unwrap_or(false))
    };
    let is_for_control = match event.key().as_str() {
        "Escape" => false,
        "Enter" | " " => is_on("button, a, select, textarea, [type=checkbox]"),
        key if key.starts_with("Arrow") => is_on("select, textarea, [type=range]"),
        // Letters pick from a list, except while they are needed to steer.
        _ => is_on("select, textarea") && !phase.is_live(),
    };
    let is_in_dialog = document()
        .query_selector("dialog[open]")
        .is_ok_and(|dialog| dialog.is_some());
    has_modifier(event) || event.is_composing() || is_for_control || is_in_dialog
}
