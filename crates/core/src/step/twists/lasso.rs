//! Closing a loop round food with the body, corners touching, collects it for triple.

use super::Descriptor;
use crate::cell_set::CellSet;
use crate::step::feeding;
use crate::step::movement::Move;
use crate::{Cell, Direction, Event, Game, Twist};

pub(crate) const POINTS: u32 = 3;
/// The tightest loop takes seven cells, and the easiest eight.
const FIRST_LENGTH: usize = 9;

pub(super) const TWIST: Descriptor = Descriptor {
    // No loop goes round a cell on the edge.
    food_margin: 1,
    set_up: pay_out_rope,
    on_arrival: catch,
    ..Descriptor::new(Twist::Lasso, "lasso")
};

fn pay_out_rope(game: &mut Game) {
    for snake in &mut game.snakes {
        let lacking = FIRST_LENGTH.saturating_sub(snake.length());
        snake.growth = snake.growth.max(lacking as u32);
    }
}

fn catch(game: &mut Game, &Move { player, .. }: &Move, head: Cell) {
    let loops = loops_closed(game, player, head);
    let is_inside = |cell: &Cell| loops.iter().any(|inside| inside.contains(*cell));
    for index in (0..game.foods.len()).rev() {
        let food = game.foods[index];
        if let Some(cell) = food.cells().find(is_inside).filter(|_| food.is_loose()) {
            feeding::remove(game, index);
            game.snakes[player].growth += 1;
            game.events.push(Event::Lassoed {
                player,
                cell,
                points: POINTS,
            });
            feeding::credit(game, player, POINTS);
        }
    }
}

/// A head closes a loop when it parts the cells beside it. Moving about inside one closes nothing.
fn loops_closed(game: &Game, player: usize, head: Cell) -> Vec<CellSet> {
    let (mut loops, mut borders_outside) = (Vec::<CellSet>::new(), false);
    for way in Direction::ALL {
        match game.rules.size.neighbour(head, way) {
            Some(cell) if game.grid.holds(cell, player) => {}
            Some(cell) if loops.iter().any(|inside| inside.contains(cell)) => {}
            side => match side.and_then(|cell| enclosure(game, player, cell)) {
                Some(inside) => loops.push(inside),
                None => borders_outside = true,
            },
        }
    }
    if loops.len() == 1 && !borders_outside {
        loops.clear();
    }
    loops
}

/// The cells that the body shuts in with `start`, or `None` if they reach an edge.
fn enclosure(game: &Game, player: usize, start: Cell) -> Option<CellSet> {
    let mut inside = CellSet::empty(game.rules.size);
    inside.insert(start);
    let mut frontier = vec![start];
    while let Some(cell) = frontier.pop() {
        for way in Direction::ALL {
            let next = game.rules.size.neighbour(cell, way)?;
            if !game.grid.holds(next, player) && inside.insert(next) {
                frontier.push(next);
            }
        }
    }
    Some(inside)
}
