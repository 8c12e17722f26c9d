//! The choices that last only as long as the page: the address's, and the lobby's.

use std::sync::Arc;

use snake_core::Playback;

use crate::setup::{Launch, Seat, Seating, View};
use crate::source::Source;

pub struct Menu {
    pub launch: Launch,
    /// The room for the board, in CSS pixels.
    pub stage: (u32, u32),
    /// The cube classic opens in 3D whatever the other games use.
    pub cube_view: View,
    pub seating: Seating,
    pub in_lobby: bool,
    /// A friend's result, which shows in place of the menu.
    pub invitation: Option<Arc<Playback>>,
}

impl Menu {
    pub fn new(launch: Launch, stage: (u32, u32)) -> Self {
        Self {
            launch,
            stage,
            cube_view: launch.view.unwrap_or(View::Isometric),
            seating: launch.party.unwrap_or_default(),
            in_lobby: false,
            invitation: None,
        }
    }

    /// Whether Start would begin a party.
    pub fn is_gathering(&self) -> bool {
        self.in_lobby || self.launch.party.is_some()
    }

    pub fn open_lobby(&mut self, connected: &[Source]) {
        self.in_lobby = true;
        for (index, &device) in connected.iter().enumerate() {
            self.seating.welcome(device, &connected[..index]);
        }
    }

    /// Changes one seat. The others keep whoever they were showing.
    pub fn set_seat(&mut self, index: usize, seat: Seat, connected: &[Source]) {
        self.seating = self.seating.resolved(connected);
        self.seating.set(index, seat);
    }
}
