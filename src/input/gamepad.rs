//! Gamepads, which browsers only let a page poll. The poll runs only while one is connected.

use std::collections::HashMap;

use gloo_timers::callback::Interval;
use leptos::ev;
use leptos::prelude::*;
use snake_core::Direction;
use snake_session::input::{Control, InputDevice, Turn};
use snake_session::intent::{BrowserEvent, Intent};
use snake_session::play::Phase;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType};

use super::axis_dpad::AxisDpad;
use super::swipe::nearest_direction;
use crate::app_signal::AppSignal;
use crate::state::{PlayersContext, ScreenContext, use_players, use_screen, use_send};

/// The time between polls: twice a frame, so that a press shows in the next one.
const POLL_MS: u32 = 8;
const STICK_DEAD_ZONE: f64 = 0.5;

/// The buttons read on every gamepad, by index in the standard mapping: A, Start and the D-pad.
/// They do no harm on an unknown gamepad.
const BUTTONS: [(u32, Control); 6] = [
    (0, Control::Start),
    (9, Control::Pause),
    (12, Control::Press(Direction::Up)),
    (13, Control::Press(Direction::Down)),
    (14, Control::Press(Direction::Left)),
    (15, Control::Press(Direction::Right)),
];
/// The buttons read only under the standard mapping: B, X, Y, the shoulders, the triggers and
/// Select. On a gamepad that the browser does not know, these could be any button.
const STANDARD_BUTTONS: [(u32, Control); 8] = [
    (1, Control::Undo),
    (2, Control::Restart),
    (3, Control::SwitchView),
    (4, Control::Shoulder(Turn::Left)),
    (5, Control::Shoulder(Turn::Right)),
    (6, Control::Hint),
    (7, Control::Redo),
    (8, Control::Exit),
];

/// Everything that is held down, on every gamepad.
type HeldControls = Vec<(InputDevice, Control)>;

pub fn listen() {
    let ScreenContext { phase, .. } = use_screen();
    let PlayersContext { devices, .. } = use_players();
    let send = use_send();
    let poll = StoredValue::new_local(None::<Interval>);
    let hats = StoredValue::new(HashMap::<u32, AxisDpad>::new());

    let refresh_devices = move || {
        // Another gamepad may have taken the place of one that was known.
        hats.write_value().clear();
        let plugged_in: Vec<InputDevice> = connected().iter().map(device_of).collect();
        for device in devices.get_untracked() {
            if device.is_gamepad() && !plugged_in.contains(&device) {
                send(Intent::Browser(BrowserEvent::Disconnected(device)));
            }
        }
        for &gamepad in &plugged_in {
            send(Intent::Browser(BrowserEvent::Connected(gamepad)));
        }

        let mut before = HeldControls::new();
        let compare = move || {
            let held = |gamepad: &Gamepad| {
                held_on(
                    gamepad,
                    hats.write_value().entry(gamepad.index()).or_default(),
                )
            };
            let now = connected().iter().flat_map(held).collect();
            send_changes(send, phase, &before, &now);
            before = now;
        };
        if plugged_in.is_empty() {
            poll.set_value(None);
        } else if poll.read_value().is_none() {
            poll.set_value(Some(Interval::new(POLL_MS, compare)));
        }
    };
    window_event_listener(ev::gamepadconnected, move |_| refresh_devices());
    window_event_listener(ev::gamepaddisconnected, move |_| refresh_devices());
}

fn send_changes(
    send: impl Fn(Intent),
    phase: AppSignal<Phase>,
    before: &HeldControls,
    now: &HeldControls,
) {
    for &(device, control) in before.iter().filter(|held| !now.contains(held)) {
        if let Control::Press(direction) = control {
            send(Intent::Control(device, Control::Release(direction)));
        }
    }
    for &(device, control) in now.iter().filter(|held| !before.contains(held)) {
        // The button named Start pauses a game, and otherwise does what its name says.
        let starts = control == Control::Pause && !phase.get_untracked().is_live();
        let control = if starts { Control::Start } else { control };
        send(Intent::Control(device, control));
    }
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

fn device_of(gamepad: &Gamepad) -> InputDevice {
    InputDevice::Gamepad(gamepad.index() as u8)
}

fn held_on(gamepad: &Gamepad, hat: &mut AxisDpad) -> HeldControls {
    let (buttons, axes) = (gamepad.buttons(), gamepad.axes());
    let is_standard = gamepad.mapping() == GamepadMappingType::Standard;
    let is_down = |&(index, _): &(u32, Control)| {
        let button = buttons.get(index);
        button.is_object() && button.unchecked_ref::<GamepadButton>().pressed()
    };
    let known = STANDARD_BUTTONS.into_iter().filter(|_| is_standard);
    let pressed = BUTTONS.into_iter().chain(known).filter(is_down);

    let axes = Vec::from_iter(axes.iter().map(|axis| axis.as_f64().unwrap_or(0.0)));
    let [x, y] = axes.first_chunk().copied().unwrap_or_default();
    let stick = (x.abs().max(y.abs()) > STICK_DEAD_ZONE).then(|| nearest_direction(x, y));
    let hat = hat.direction(&axes).filter(|_| !is_standard);
    let controls = pressed.map(|(_, control)| control);
    controls
        .chain(stick.into_iter().chain(hat).map(Control::Press))
        .map(|control| (device_of(gamepad), control))
        .collect()
}
