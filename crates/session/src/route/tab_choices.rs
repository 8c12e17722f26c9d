//! The choices that last only as long as the tab: the address's, and the lobby's.

use snake_core::{Challenge, Game};

use super::LaunchOptions;
use crate::platform::Storage;
use crate::settings::{BoardView, Seating};

const SEATING_KEY: &str = "snake.seating";

pub struct TabChoices {
    pub launch: LaunchOptions,
    /// The room for the board, in CSS pixels.
    pub board_area: (u32, u32),
    /// The view of the cube classic, which opens in 3D whatever the other games use.
    pub cube_view: BoardView,
    pub shows_path: bool,
    /// The date whose daily the records show, unless that is today.
    pub shown_day: Option<u32>,
    /// The address's parameters that the player has since chosen otherwise.
    pub overruled: Vec<&'static str>,
    /// The challenge that was last played, and how many tries at it have come to nothing.
    setbacks: Option<(Challenge, u32)>,
    seating: Seating,
}

impl TabChoices {
    pub fn new(launch: LaunchOptions, board_area: (u32, u32), tab: &dyn Storage) -> Self {
        // An address that asks for another party gets it.
        let kept: Option<(Option<Seating>, Seating)> = tab.read(SEATING_KEY);
        let kept = kept.filter(|(party, _)| *party == launch.party);
        Self {
            launch,
            board_area,
            cube_view: launch.view.unwrap_or(BoardView::Isometric),
            shows_path: false,
            shown_day: None,
            overruled: Vec::new(),
            setbacks: None,
            seating: kept.map(|kept| kept.1).or(launch.party).unwrap_or_default(),
        }
    }

    pub fn setbacks(&self, challenge: &Challenge) -> u32 {
        let same = self
            .setbacks
            .as_ref()
            .filter(|(last_played, _)| last_played == challenge);
        same.map_or(0, |&(_, count)| count)
    }

    /// Counts a failed try at a challenge: a game that has been lost, or left after its first step.
    pub fn note_setback(&mut self, game: &Game) {
        if let Some(challenge) = game.challenge().filter(|_| game.steps() > 0) {
            self.setbacks = Some((challenge.clone(), self.setbacks(challenge) + 1));
        }
    }

    pub fn seating(&self) -> Seating {
        self.seating
    }

    pub fn set_seating(&mut self, seating: Seating, tab: &dyn Storage) {
        self.seating = seating;
        tab.write(SEATING_KEY, &(self.launch.party, seating));
    }
}
