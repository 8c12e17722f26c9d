//! The unfinished games, one of each kind, and getting their points into the records.
//!
//! A run is recorded whenever it may be seen for the last time: when it ends, when it is left, and
//! when another game is dealt or saved after it. The records know a run by its id and keep its best
//! state, so none of these needs to know whether another, or another tab, came first.

use std::mem::{Discriminant, discriminant};

use crate::kind::{self, Title};
use crate::run::Run;
use crate::store::{RunId, SavedGame, Store};

/// An unfinished game, as the menu offers it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Offer {
    pub id: RunId,
    pub title: Title,
    pub score: u32,
    pub is_puzzle: bool,
}

#[derive(Default)]
pub struct Saves {
    /// What this tab last saved, continued or counted. Anything else is another tab's doing.
    known: Option<SavedGame>,
    /// `None` when they have to be looked up again.
    offers: Option<Vec<Offer>>,
}

impl Saves {
    /// The latest first, but a child's game last, so that it never stands in for its parent's.
    pub fn offers(&self) -> &[Offer] {
        self.offers.as_deref().unwrap_or_default()
    }

    pub fn refresh_offers(&mut self, store: &mut Store) {
        let offer = |saved: SavedGame| {
            let (kind, run) = (kind::of(&saved), Run::restore(saved));
            Offer {
                id: run.id,
                title: kind.title(run.game()),
                score: run.score(),
                is_puzzle: run.rules().is_puzzle(),
            }
        };
        self.offers.get_or_insert_with(|| {
            let mut offers: Vec<Offer> = store.saved_games().into_iter().map(offer).collect();
            offers.sort_by_key(|it| it.title == Title::Relaxed);
            offers
        });
    }

    pub fn forget_offers(&mut self) {
        self.offers = None;
    }

    /// The saved game that is wanted, to go on with.
    pub fn take_up(
        &mut self,
        store: &mut Store,
        is_wanted: impl Fn(&SavedGame) -> bool,
    ) -> Option<SavedGame> {
        self.forget_offers();
        self.known = Some(store.saved_games().into_iter().find(is_wanted)?);
        self.known.clone()
    }

    /// It takes the place of any other game of its kind.
    pub fn save(&mut self, store: &mut Store, game: SavedGame, now: u64) {
        self.count_latest(store, now);
        if self.known.as_ref().is_none_or(|it| it.id() != game.id()) {
            let is_replaced = |it: &SavedGame| it.id() != game.id() && sort(it) == sort(&game);
            for replaced in store.saved_games().into_iter().filter(is_replaced) {
                store.end_game(replaced.id());
            }
        }
        self.known = Some(game.clone());
        store.save_game(game);
    }

    /// Records the points of the game that was saved last, unless this tab has seen to that.
    pub fn count_latest(&mut self, store: &mut Store, now: u64) {
        if let Some(latest) = store
            .latest_game()
            .filter(|it| Some(it) != self.known.as_ref())
        {
            self.known = Some(latest.clone());
            count(store, latest, now);
        }
    }

    /// Takes in a game from a backup or a file, and answers whether that puts it on offer. If
    /// another of its kind is here, only its points count.
    pub fn adopt(&mut self, store: &mut Store, game: SavedGame, now: u64) -> bool {
        self.forget_offers();
        let here = store.saved_games();
        if store.has_ended(game.id()) || here.contains(&game) {
            return false;
        }
        let has_place = here.iter().all(|it| sort(it) != sort(&game));
        if !here.is_empty() {
            count(store, game.clone(), now);
        }
        if has_place {
            store.shelve_game(game);
        }
        has_place
    }
}

/// A puzzle is kept beside a challenge, and not in its place.
fn sort(saved: &SavedGame) -> (Discriminant<Title>, bool) {
    let title = kind::of(saved).title(&saved.replay.deal());
    (discriminant(&title), saved.replay.rules().is_puzzle())
}

fn count(store: &mut Store, saved: SavedGame, now: u64) {
    if saved.ranked {
        let (kind, run) = (kind::of(&saved), Run::restore(saved));
        if let Some(finished) = run.to_record(kind.ranking(&run), now) {
            store.record(finished);
        }
    }
}
