//! Gamepads, which browsers only let a page poll. The poll runs only while one is connected.

use gloo_timers::callback::Interval;
use leptos::ev;
use leptos::prelude::*;
use snake_core::Direction;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton};

use super::{Intent, Source, nearest_direction};
use crate::notice::Notice;
use crate::play::{Phase, Play};
use crate::reactive::effect;

/// Twice a frame, so that a press shows in the next one.
const POLL_MS: u32 = 8;
const STICK_DEAD_ZONE: f64 = 0.5;

/// By their place in the standard mapping: A, X, Y, Select, Start and the D-pad.
const BUTTONS: [(u32, Intent); 9] = [
    (0, Intent::Start),
    (2, Intent::Restart),
    (3, Intent::SwitchView),
    (8, Intent::Exit),
    (9, Intent::Pause),
    (12, Intent::Press(Direction::Up)),
    (13, Intent::Press(Direction::Down)),
    (14, Intent::Press(Direction::Left)),
    (15, Intent::Press(Direction::Right)),
];

/// Everything that is held down, on every gamepad.
type Held = Vec<(Source, Intent)>;

pub fn listen(play: &'static Play) {
    let plugged_or_unplugged = move || {
        let sources: Vec<Source> = connected().iter().map(source_of).collect();
        let is_gone =
            |device: &Source| matches!(device, Source::Gamepad(_)) && !sources.contains(device);
        for gone in play.devices.get_untracked().into_iter().filter(is_gone) {
            play.interrupt_for(gone);
            if play.phase.get_untracked() == Phase::Paused {
                play.store.notices.say(Notice::GamepadUnplugged);
            }
        }
        play.devices.update(|devices| {
            devices.retain(|device| !matches!(device, Source::Gamepad(_)));
            devices.extend(&sources);
        });
    };
    let mut poll = None;
    effect(move || {
        let mut before = Held::new();
        let compare = move || before = untrack(|| send_changes(play, &before));
        if play.has_gamepad() {
            poll.get_or_insert_with(|| Interval::new(POLL_MS, compare));
        } else {
            poll = None;
        }
    });
    effect(move || {
        if play.phase.get() != Phase::Paused {
            play.store.notices.retract(&Notice::GamepadUnplugged);
        }
    });
    window_event_listener(ev::gamepadconnected, move |_| plugged_or_unplugged());
    window_event_listener(ev::gamepaddisconnected, move |_| plugged_or_unplugged());
}

fn send_changes(play: &'static Play, before: &Held) -> Held {
    let now: Held = connected().iter().flat_map(held_on).collect();
    for &(source, intent) in before.iter().filter(|held| !now.contains(held)) {
        if let Intent::Press(direction) = intent {
            play.handle(source, Intent::Release(direction));
        }
    }
    for &(source, intent) in now.iter().filter(|held| !before.contains(held)) {
        // The button named Start pauses a game, and otherwise does what its name says.
        let starts = intent == Intent::Pause && !play.phase.get_untracked().is_live();
        play.handle(source, if starts { Intent::Start } else { intent });
    }
    now
}

fn connected() -> Vec<Gamepad> {
    let slots = window().navigator().get_gamepads().unwrap_or_default();
    slots
        .iter()
        .filter(|slot| slot.is_object())
        .map(JsCast::unchecked_into)
        .filter(Gamepad::connected)
        .collect()
}

fn source_of(gamepad: &Gamepad) -> Source {
    Source::Gamepad(gamepad.index() as u8)
}

fn held_on(gamepad: &Gamepad) -> Held {
    let (buttons, axes) = (gamepad.buttons(), gamepad.axes());
    let is_down = |index| {
        let button = buttons.get(index);
        button.is_object() && button.unchecked_ref::<GamepadButton>().pressed()
    };
    let [x, y] = [0, 1].map(|axis| axes.get(axis).as_f64().unwrap_or(0.0));
    let stick =
        (x.abs().max(y.abs()) > STICK_DEAD_ZONE).then(|| Intent::Press(nearest_direction(x, y)));
    let pressed = BUTTONS
        .into_iter()
        .filter(|&(index, _)| is_down(index))
        .map(|(_, intent)| intent);
    pressed
        .chain(stick)
        .map(|intent| (source_of(gamepad), intent))
        .collect()
}
