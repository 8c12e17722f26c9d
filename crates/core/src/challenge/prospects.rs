//! Whether a challenge can still be won. Every doubt is settled in the player's favour.

use std::collections::VecDeque;

use crate::step::course::Course;
use crate::step::twists::{bonus, drill, lasso};
use crate::{Bonus, Game, Goal, Occupant, Tile, Twist};

impl Game {
    /// Whether this is a challenge whose goal no play can reach any more: too little food is left, or
    /// too few drills to get to it. The game itself may go on, as its recordings do.
    pub fn is_hopeless(&self) -> bool {
        let Some(course) = self.course.as_ref().filter(|it| !it.deals_food()) else {
            return false;
        };
        let (snake, has) = (&self.snakes[0], |twist| self.rules.twists.has(twist));
        let walls = self.walls_on_the_way(course);
        let walls_to = |cell| walls[self.rules.size.index(cell)];
        let waiting = course.waiting().map(|(cell, _)| cell);
        let foods = Vec::from_iter(self.foods.iter().map(|it| it.cell).chain(waiting));
        // A lasso takes food from behind walls.
        let meals_with = |drills| {
            let is_in_reach = |&&cell: &&_| has(Twist::Lasso) || walls_to(cell) <= drills;
            foods.iter().filter(is_in_reach).count() as u32
        };

        let mut drills = snake.charges;
        while has(Twist::Drill) {
            let fed = snake.meals % drill::FOODS_PER_CHARGE + meals_with(drills);
            let earned = snake.charges + fed / drill::FOODS_PER_CHARGE;
            if std::mem::replace(&mut drills, earned) == earned {
                break;
            }
        }
        let meals = meals_with(drills);
        let drawing = course.challenge.drawing();
        self.outcome.is_none()
            && match drawing.goal {
                Goal::All => meals < foods.len() as u32,
                Goal::Exit => drawing.find(Tile::Exit).all(|it| walls_to(it) > drills),
                Goal::Foods(foods) => self.eaten + meals < foods.into(),
                Goal::Score(points) => {
                    // Each food may yet leave a wall, as a brick or by rotting.
                    let drills = drills.min((self.walls.len() + foods.len()) as u32);
                    self.most_points(meals, drills) < points.into()
                }
            }
    }

    /// The score after this many more meals and drilled walls, at the very best.
    fn most_points(&self, meals: u32, drills: u32) -> u32 {
        let (mut snake, has) = (self.snakes[0].clone(), |twist| self.rules.twists.has(twist));
        let mut points = meals * if has(Twist::Lasso) { lasso::POINTS } else { 1 };
        if has(Twist::Bank) {
            snake.carried += points;
            points = snake.payout();
        }
        if has(Twist::Bonus) {
            let to_come = (self.eaten % bonus::FOODS_PER_BONUS + meals) / bonus::FOODS_PER_BONUS;
            let fresh = bonus::fresh(self, snake.head).points();
            points += to_come * fresh + self.bonus.map_or(0, Bonus::points);
        }
        snake.score + points + drills * drill::POINTS
    }

    /// For each cell, the fewest walls on a way to it from the head.
    fn walls_on_the_way(&self, course: &Course) -> Vec<u32> {
        let mut fewest = vec![u32::MAX; self.rules.size.area()];
        let mut frontier = VecDeque::from([(self.snakes[0].head, 0)]);
        while let Some((cell, walls)) = frontier.pop_front() {
            let known = &mut fewest[self.rules.size.index(cell)];
            if walls < *known {
                *known = walls;
                for next in self.rules.neighbours(cell).chain(course.other_end(cell)) {
                    match self.grid.at(next) {
                        Occupant::Wall => frontier.push_back((next, walls + 1)),
                        _ => frontier.push_front((next, walls)),
                    }
                }
            }
        }
        fewest
    }
}
