//! Eating swaps head and tail.

use super::Descriptor;
use crate::step::movement::Move;
use crate::{Direction, Event, Game, Occupant, Twist};

/// The snake stands still for about this long, so that the player can find its other end.
const REST_MS: u16 = 400;

pub(super) const TWIST: Descriptor = Descriptor {
    on_step: turn_eaters_round,
    ..Descriptor::new(Twist::Flip, "flip")
};

fn turn_eaters_round(game: &mut Game, moves: &[Move]) {
    let rest_ms = if game.rules.is_puzzle { 0 } else { REST_MS };
    let rest = rest_ms.div_ceil(game.rules.pace.step_ms(game.level())) as u8;
    for &Move { player, .. } in moves.iter().filter(|step| step.has_eaten()) {
        if let Some(heading) = way_off(game, player) {
            game.snakes[player].turn_round(heading, rest);
            game.events.push(Event::Flipped { player });
        }
    }
}

/// The way that the tail points, unless it is shut in and a swap would be certain death.
fn way_off(game: &Game, player: usize) -> Option<Direction> {
    let (snake, rules) = (&game.snakes[player], &game.rules);
    let is_open = |&way: &Direction| {
        let ahead = rules.neighbour(snake.tail(), way);
        let occupant = ahead.map_or(Occupant::Wall, |cell| game.grid.at(cell));
        !occupant.is_solid() && !matches!(occupant, Occupant::Snake(_))
    };
    let open_way = Direction::ALL.into_iter().find(is_open)?;
    // A tail that is cut off by a portal points nowhere.
    let pointing = rules.direction_between(snake.cells().nth_back(1)?, snake.tail());
    Some(pointing.unwrap_or(open_way))
}
