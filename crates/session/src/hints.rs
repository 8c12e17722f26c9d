//! A twist is explained before each game, until the player has scored under it.

use snake_core::{Tile, Twist, Twists};

use crate::run::Run;

/// More would cover a phone's board, so the others wait for a later game.
const MOST_AT_ONCE: usize = 3;

/// The twists of this game to explain to a player who knows these.
pub fn unknown_twists(run: &Run, known: Twists) -> Twists {
    // A challenge may have keys or crates drawn, without their twists.
    let challenge = run.game().challenge();
    let things = challenge.iter().flat_map(|it| it.drawing().things());
    let drawn = things.filter_map(|(_, tile)| match tile {
        Tile::Key(_) => Some(Twist::Keys),
        Tile::Crate(_) => Some(Twist::Crates),
        _ => None,
    });
    let in_play: Twists = run.rules().twists().iter().chain(drawn).collect();
    let is_unknown = |&twist: &_| !known.has(twist) && !run.is_watched();
    (in_play.iter().filter(is_unknown).take(MOST_AT_ONCE)).collect()
}
