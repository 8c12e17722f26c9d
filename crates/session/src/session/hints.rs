//! A twist is explained before each game, until the player has scored under it.

use snake_core::Twists;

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
        let is_first_score = self.run.score() > 0 && !self.run.has_taught;
        let learned = self.unknown_twists();
        if is_first_score && learned != Twists::NONE {
            self.run.has_taught = true;
            self.store.change_settings(&|settings| {
                let known = settings.known_twists.iter();
                settings.known_twists = known.chain(learned.iter()).collect();
            });
        }
    }

    fn unknown_twists(&self) -> Twists {
        let (twists, known) = (
            self.run.game().rules().twists(),
            self.settings().known_twists,
        );
        let is_unknown = |&twist: &_| !known.has(twist) && !self.run.is_watched();
        twists
            .iter()
            .filter(is_unknown)
            .take(MOST_AT_ONCE)
            .collect()
    }
}
