//! Eating food and putting out more.

use super::movement::Move;
use super::placing::place_food;
use super::twists::{bonus, portals};
use crate::cell_set::CellSet;
use crate::{Event, Food, Game, Rules};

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
        let Some(cell) = place_food(game) else { return };
        let twin = portals::place_twin(game);
        game.foods.push(Food { cell, twin });
    }
}

pub(crate) fn preferred_area(rules: &Rules) -> CellSet {
    let margin = rules.food_margin.max(portals::margin(rules));
    CellSet::matching(rules.size, |cell| rules.size.depth(cell) >= margin)
}
