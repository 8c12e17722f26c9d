//! Eating food and putting out more.

use super::movement::Move;
use super::twists::{bonus, portals};
use crate::cell_set::CellSet;
use crate::dice::{Dice, Stream};
use crate::{Cell, Event, Food, Game, Occupant, Rules};

pub(super) fn eat(game: &mut Game, moves: &[Move]) {
    for step in moves.iter().filter(|step| step.grows) {
        let Some(cell) = step.arrival() else { continue };
        game.eaten += 1;
        game.snakes[step.player].score += 1;
        game.events.push(Event::Ate {
            player: step.player,
            cell,
        });
        // Already gone if another head came through the same portal from its other end.
        if let Some(index) = game.foods.iter().position(|food| food.covers(cell)) {
            let food = game.foods.remove(index);
            portals::close(game, food);
        }
    }
}

pub(crate) fn restock(game: &mut Game) {
    while game.foods.len() < game.rules.food_count.get().into() {
        bonus::make_room_for_food(game);
        let Some(cell) = place(game) else { return };
        let twin = portals::place_twin(game);
        game.foods.push(Food { cell, twin });
    }
}

/// Marks one free cell as food, if any is left.
pub(super) fn place(game: &mut Game) -> Option<Cell> {
    let preferred = game.grid.free().intersection(&game.food_area);
    let candidates = if preferred.len() > 0 {
        &preferred
    } else {
        game.grid.free()
    };
    let cell = game.grid.draw(
        Dice::new(game.seed, Stream::Food, game.foods_placed),
        candidates,
    )?;
    game.foods_placed += 1;
    game.grid.put(cell, Occupant::Food);
    Some(cell)
}

pub(crate) fn preferred_area(rules: &Rules) -> CellSet {
    let margin = rules.food_margin.max(portals::margin(rules));
    CellSet::matching(rules.size, |cell| rules.size.depth(cell) >= margin)
}
