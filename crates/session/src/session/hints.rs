//! A twist is explained before each game, until the player has scored under it.

use snake_core::{Tile, Twist, Twists};

use super::Session;

/// More would cover a phone's board, so the others wait for a later game.
const MOST_AT_ONCE: usize = 3;

impl Session {
    /// The twists to explain now.
    pub fn hints(&self) -> Twists {
        let is_about_to_start = self.phase().is_live() && self.run.game().steps() == 0;
        if is_about_to_start {
            self.unknown_twists()
        } else {
            Twists::NONE
        }
    }

    pub(super) fn learn_twists(&mut self) {
        let is_first_score =
            self.run.score() > 0 && !std::mem::replace(&mut self.run.has_taught, true);
        let learned = is_first_score.then(|| self.unknown_twists());
        if let Some(learned) = learned.filter(|&it| it != Twists::NONE) {
            self.store.change_settings(&|settings| {
                let known = settings.known_twists.iter();
                settings.known_twists = known.chain(learned.iter()).collect();
            });
        }
    }

    /// A challenge may have keys or crates drawn, without their twists.
    fn twists_in_play(&self) -> Twists {
        let game = self.run.game();
        let things = game
            .challenge()
            .into_iter()
            .flat_map(|it| it.drawing().things());
        let drawn = things.filter_map(|(_, tile)| match tile {
            Tile::Key(_) => Some(Twist::Keys),
            Tile::Crate(_) => Some(Twist::Crates),
            _ => None,
        });
        game.rules().twists().iter().chain(drawn).collect()
    }

    fn unknown_twists(&self) -> Twists {
        let (twists, known) = (self.twists_in_play(), self.settings().known_twists);
        let is_unknown = |&twist: &_| !known.has(twist) && !self.run.is_watched();
        twists
            .iter()
            .filter(is_unknown)
            .take(MOST_AT_ONCE)
            .collect()
    }
}
