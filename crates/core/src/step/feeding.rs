//! Eating food and putting out more.

use super::movement::Move;
use super::placing::place_food;
use crate::cell_set::CellSet;
use crate::{Event, Food, Game, Occupant, Rules};

pub(super) fn eat(game: &mut Game, moves: &[Move]) {
    for step in moves.iter().filter(|step| step.has_eaten()) {
        let Some(cell) = step.to else { continue };
        game.events.push(Event::Ate {
            player: step.player,
            cell,
        });
        credit(game, step.player, 1);
        // Already gone if another head came through the same portal from its other end.
        if let Some(index) = game.foods.iter().position(|food| food.is_loose_on(cell)) {
            remove(game, index);
        }
    }
}

/// Counts one food, worth `points`, as `player`'s.
pub(super) fn credit(game: &mut Game, player: usize, mut points: u32) {
    game.eaten += 1;
    game.snakes[player].meals += 1;
    game.snakes[player].fed_at = game.steps;
    for twist in game.twists() {
        points = (twist.on_meal)(game, player, points);
    }
    game.snakes[player].score += points;
}

/// Takes a food off the board, and frees whichever of its cells no head stands on.
pub(super) fn remove(game: &mut Game, index: usize) {
    for cell in game.foods.remove(index).cells() {
        if game.grid.at(cell) == Occupant::Food {
            game.grid.put(cell, Occupant::Free);
        }
    }
}

pub(crate) fn restock(game: &mut Game) {
    let extra: u8 = game.twists().map(|twist| twist.extra_foods).sum();
    let dealt = usize::from(game.rules.food_count.get() + extra);
    let wanted = match &game.course {
        Some(course) if course.deals_food() => dealt + course.served(),
        Some(_) => 0,
        None => dealt,
    };
    while game.foods.len() < wanted {
        game.twists().for_each(|twist| (twist.before_food)(game));
        let number = game.foods_placed;
        let Some(cell) = place_food(game) else { return };
        let mut food = Food::new(cell, number);
        for twist in game.twists() {
            (twist.on_food)(game, &mut food);
        }
        game.foods.push(food);
    }
}

pub(crate) fn preferred_area(rules: &Rules) -> CellSet {
    let margins = rules.twists.descriptors().map(|twist| twist.food_margin);
    let margin = margins.fold(rules.food_margin, u8::max);
    CellSet::matching(rules.size, |cell| rules.size.depth(cell) >= margin)
}
