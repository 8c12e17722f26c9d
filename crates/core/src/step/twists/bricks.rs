//! Every second food adds a wall cell.

use super::Descriptor;
use crate::dice::{Dice, Stream};
use crate::step::walls;
use crate::{Game, Twist};

const FOODS_PER_BRICK: u32 = 2;

pub(super) const TWIST: Descriptor = Descriptor {
    after_nth_food: add,
    ..Descriptor::new(Twist::Bricks, "bricks")
};

fn add(game: &mut Game, nth_food: u32) {
    if nth_food.is_multiple_of(FOODS_PER_BRICK) {
        let dice = Dice::new(game.seed, Stream::Brick, nth_food);
        if let Some(cell) = walls::find_site(game, dice, game.grid.free().clone()) {
            walls::add(game, cell);
        }
    }
}
