//! How far each cell is from the nearest food, with nothing in the way.

use super::lanes::Spot;
use crate::Game;

#[derive(Clone, Debug, Default)]
pub(super) struct Scent(Vec<u8>);

impl Scent {
    pub fn spread(&mut self, game: &Game) {
        let size = game.rules().size();
        self.0.clear();
        self.0.resize(size.area(), u8::MAX);
        for food in game.foods() {
            let (food_x, food_y) = (food.cell().x(), food.cell().y());
            for (y, row) in (0..).zip(self.0.chunks_mut(size.cols().into())) {
                for (x, distance) in (0..).zip(row) {
                    *distance = (*distance).min(food_x.abs_diff(x) + food_y.abs_diff(y));
                }
            }
        }
    }

    pub fn distance(&self, spot: Spot) -> u16 {
        self.0[usize::from(spot)].into()
    }

    pub fn is_food(&self, spot: Spot) -> bool {
        self.distance(spot) == 0
    }
}
