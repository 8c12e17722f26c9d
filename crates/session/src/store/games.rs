//! The unfinished games. The latest has a key of its own, which every release reads and which is
//! written at every meal. The others lie on a shelf.

use serde::{Deserialize, Serialize};

use super::slot::{GAME, SHELF};
use super::unknown::{List, Unknown};
use super::{RunId, SavedGame, Store};

/// A file that is older than this many games may offer one that has ended.
const MOST_ENDED: usize = 500;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Shelf {
    /// The latest first.
    pub games: List<SavedGame>,
    /// Games that were saved once and are over, so that no file brings them back.
    ended: Vec<RunId>,
    #[serde(flatten)]
    unknown: Unknown,
}

impl Store {
    pub fn latest_game(&mut self) -> Option<SavedGame> {
        self.load(GAME)
    }

    /// The latest first. Those that storage would not take last until the page is closed.
    pub fn saved_games(&mut self) -> Vec<SavedGame> {
        let mut games = self.unsaved.games.clone();
        for game in self
            .latest_game()
            .into_iter()
            .chain(self.shelf().games.known)
        {
            if games.iter().all(|it| it.id() != game.id()) {
                games.push(game);
            }
        }
        games
    }

    /// Makes `game` the latest. Another that was goes on the shelf.
    pub fn save_game(&mut self, game: SavedGame) {
        self.settle_newcomer();
        self.unsaved.games.retain(|it| it.id() != game.id());
        let has_place = match self.latest_game() {
            Some(latest) if latest.id() == game.id() => true,
            latest => self.change_shelf(|shelf| {
                let is_moving =
                    |it: &SavedGame| latest.iter().chain([&game]).any(|g| g.id() == it.id());
                shelf.games.known.retain(|it| !is_moving(it));
                shelf.games.known.splice(..0, latest);
            }),
        };
        if !(has_place && self.save_making_room(GAME, &game)) {
            self.unsaved.games.insert(0, game);
        }
    }

    /// Adds a game from elsewhere behind those that are here.
    pub fn shelve_game(&mut self, game: SavedGame) {
        match self.latest_game() {
            None => self.save_game(game),
            Some(_) => _ = self.change_shelf(|shelf| shelf.games.known.push(game)),
        }
    }

    pub fn has_ended(&mut self, id: RunId) -> bool {
        self.shelf().ended.contains(&id)
    }

    /// Does nothing if this game was never saved.
    pub fn end_game(&mut self, id: RunId) {
        self.unsaved.games.retain(|it| it.id() != id);
        let was_latest = self.latest_game().is_some_and(|it| it.id() == id);
        if was_latest {
            self.storage.remove(GAME.key);
        }
        self.change_shelf(|shelf| {
            let was_shelved = shelf.games.known.extract_if(.., |it| it.id() == id).count() > 0;
            if was_latest || was_shelved {
                shelf.ended.insert(0, id);
                shelf.ended.truncate(MOST_ENDED);
            }
        });
    }

    /// Hands over the saved games that an earlier release could not read and this one can.
    pub fn recover_games(&mut self) -> Vec<SavedGame> {
        // While the key itself is of no use, they are safer where they are.
        if GAME.load::<SavedGame>(&*self.storage).is_err() {
            return Vec::new();
        }
        let backups = GAME.readable_backups(&*self.storage);
        backups.iter().for_each(|(key, _)| self.storage.remove(key));
        backups.into_iter().map(|(_, game)| game).collect()
    }

    pub(super) fn shelf(&mut self) -> Shelf {
        self.load(SHELF).unwrap_or_default()
    }

    /// Answers whether the change is saved.
    fn change_shelf(&mut self, change: impl FnOnce(&mut Shelf)) -> bool {
        let before = self.shelf();
        let mut shelf = before.clone();
        change(&mut shelf);
        shelf == before || self.save_making_room(SHELF, &shelf)
    }
}
