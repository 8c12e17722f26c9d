//! Turns what the player and the browser do into intents. What an intent then means is the
//! session's business; here it is only decided whether an event is meant for the game at all.

mod double_tap;
mod gamepad;
mod keyboard;
mod link;
mod page;
mod swipe;

pub use keyboard::{is_reserved, learn_cap};
pub use swipe::nearest_direction;

use crate::state::Play;

/// Listens to every device for the life of the page.
pub fn listen(play: Play) {
    keyboard::listen(play);
    swipe::listen(play);
    gamepad::listen(play);
    double_tap::ignore_second_half();
    page::listen(play);
    link::listen(play);
}
