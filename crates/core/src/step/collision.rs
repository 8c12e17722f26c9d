//! Who dies, judged as if every snake had moved.

use super::movement::Move;
use crate::{Cause, Cell, Death, Direction, Game, Occupant};

pub(super) fn judge(game: &Game, moves: &mut [Move]) {
    for index in 0..moves.len() {
        let step = moves[index];
        moves[index].death = cause(game, &step, moves).map(|cause| Death {
            cause,
            cell: step.to,
            step: game.steps.saturating_add(1),
        });
    }
}

/// What `step` runs into while all of `moves` happen.
fn cause(game: &Game, step: &Move, moves: &[Move]) -> Option<Cause> {
    let Some(cell) = step.to else {
        return Some(Cause::Wall);
    };
    let is_barred = !game.admits(step.player, cell);
    match step.meets {
        Occupant::Wall if is_barred => Some(Cause::Wall),
        Occupant::Box => Some(Cause::Box),
        Occupant::Snake(owner) if is_barred && !is_vacated(game, cell, moves) => {
            Some(if usize::from(owner) == step.player {
                Cause::Itself
            } else {
                Cause::OtherSnake
            })
        }
        _ => moves
            .iter()
            .any(|other| heads_meet(game, step, other))
            .then_some(Cause::OtherSnake),
    }
}

fn is_vacated(game: &Game, cell: Cell, moves: &[Move]) -> bool {
    !game.rules.strict_tail
        && moves
            .iter()
            .any(|step| !step.grows && game.snakes[step.player].tail() == cell)
}

/// Whether two heads enter one cell or swap cells.
fn heads_meet(game: &Game, a: &Move, b: &Move) -> bool {
    let enters_head_of = |from: &Move, to: &Move| from.to == Some(game.snakes[to.player].head);
    a.player != b.player && (a.to == b.to || (enters_head_of(a, b) && enters_head_of(b, a)))
}

/// Whether a snake may head this way and would live, if no other snake moved.
pub(crate) fn is_way_out(game: &Game, player: usize, heading: Direction) -> bool {
    let step = Move::new(game, player, heading);
    game.snakes[player].may_head(heading) && cause(game, &step, &[step]).is_none()
}
