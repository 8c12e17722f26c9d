//! Devices. Each one only turns what the player does into an [`Intent`].

mod gamepad;
mod keyboard;
mod page;
mod swipe;

use serde::{Deserialize, Serialize};
use snake_core::Direction;

pub use keyboard::is_reserved;
pub use swipe::nearest_direction;

use crate::phone::Room;
use crate::play::Play;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Intent {
    Press(Direction),
    Release(Direction),
    /// Go on: start, resume, or play again.
    Start,
    /// Pause, or resume.
    Pause,
    /// Play again, unless a game is under way.
    Restart,
    /// Play again, whatever is going on.
    Reset,
    Exit,
    SwitchView,
    SwitchSound,
}

/// The device that an intent comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    Arrows,
    Wasd,
    Touch,
    Gamepad(u8),
    /// By its seat in the room.
    Phone(u8),
}

impl Source {
    /// The two sets of steering keys, in the order of [`Keys`](crate::setup::Keys).
    pub const KEY_SETS: [Self; 2] = [Self::Arrows, Self::Wasd];

    /// Whether it is part of this device, and so always there.
    pub fn is_local(self) -> bool {
        matches!(self, Self::Arrows | Self::Wasd | Self::Touch)
    }
}

/// Listens to every device for the life of the page.
pub fn listen(play: &'static Play, room: &'static Room) {
    keyboard::listen(play);
    swipe::listen(play);
    gamepad::listen(play);
    page::listen(play, room);
}
