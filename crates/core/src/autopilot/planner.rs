//! Finding a route to food that leaves the body in order.

use super::lanes::{Lanes, Spot};
use super::trail::Trail;
use crate::{Game, Occupant};

#[derive(Clone, Debug, Default)]
pub(super) struct Planner {
    body: Trail,
}

impl Planner {
    /// Fills `route`, last cell first. It stays empty if the body is not in order.
    pub fn plan(&mut self, lanes: &Lanes, game: &Game, route: &mut Vec<Spot>) {
        route.clear();
        self.body.clear(lanes);
        for cell in game.snakes()[0].cells().rev() {
            if !self.body.allows(lanes, lanes.spot(cell), 1, 1) {
                return;
            }
            self.body.push(lanes, lanes.spot(cell));
        }
        let Some(food) = game.foods().first().map(|food| food.cell()) else {
            return;
        };
        while game.occupant(lanes.cell(self.body.head)) != Occupant::Food {
            let exits = lanes.exits(self.body.head).into_iter().map(|exit| exit.to);
            let next = exits
                .filter(|&to| self.body.allows(lanes, to, 1, 1))
                .min_by_key(|&to| {
                    let cell = lanes.cell(to);
                    cell.x().abs_diff(food.x()) + cell.y().abs_diff(food.y())
                });
            let Some(next) = next else {
                return route.clear();
            };
            self.body.push(lanes, next);
            route.push(next);
        }
        route.reverse();
    }
}
