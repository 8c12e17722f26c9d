//! Every fifth food stores a charge, which breaks the next wall cell that the snake hits.

use super::Descriptor;
use crate::dice::{Dice, Stream};
use crate::step::movement::Move;
use crate::step::walls;
use crate::{Cell, Event, Game, Occupant, Twist};

pub(crate) const FOODS_PER_CHARGE: u32 = 5;
/// So that there is a choice: spend a charge on points, or keep it for a tight spot.
pub(crate) const POINTS: u32 = 2;
const BRINGERS_OF_WALLS: [Twist; 3] = [Twist::Maze, Twist::Bricks, Twist::Rot];
/// Each square of this side gets a rock, away from its border so that rocks never touch.
const PLOT: u8 = 4;
/// The two cells of a rock, within its plot.
const ROCKS: [[(u8, u8); 2]; 4] = [
    [(1, 1), (2, 1)],
    [(1, 2), (2, 2)],
    [(1, 1), (1, 2)],
    [(2, 1), (2, 2)],
];

pub(super) const TWIST: Descriptor = Descriptor {
    set_up,
    admits: can_break,
    on_meal: charge,
    on_arrival: break_wall,
    ..Descriptor::new(Twist::Drill, "drill")
};

fn set_up(game: &mut Game) {
    game.snakes.iter_mut().for_each(|snake| snake.charges = 1);
    if game.course.is_none()
        && !BRINGERS_OF_WALLS
            .iter()
            .any(|&it| game.rules.twists.has(it))
    {
        scatter_rocks(game);
    }
}

fn scatter_rocks(game: &mut Game) {
    let (size, starts) = (game.rules.size, game.rules.starts());
    let plots = |side: u8| (0..side / PLOT).map(move |plot| plot * PLOT + side % PLOT / 2);
    let mut dice = Dice::new(game.seed, Stream::Rock, 0);
    for top in plots(size.rows()) {
        for left in plots(size.cols()) {
            for (x, y) in ROCKS[dice.below(ROCKS.len())] {
                let cell = Cell::new(left + x, top + y);
                if !starts.iter().any(|start| start.lane_holds(cell)) {
                    walls::add(game, cell);
                }
            }
        }
    }
}

fn can_break(game: &Game, player: usize, cell: Cell) -> bool {
    game.grid.at(cell) == Occupant::Wall && game.snakes[player].charges > 0
}

fn charge(game: &mut Game, player: usize, points: u32) -> u32 {
    let snake = &mut game.snakes[player];
    if snake.meals.is_multiple_of(FOODS_PER_CHARGE) {
        snake.charges += 1;
        game.events.push(Event::Charged { player });
    }
    points
}

fn break_wall(game: &mut Game, step: &Move, cell: Cell) {
    if step.meets == Occupant::Wall {
        let snake = &mut game.snakes[step.player];
        snake.charges -= 1;
        snake.score += POINTS;
        game.walls.retain(|&wall| wall != cell);
        game.events.push(Event::Drilled {
            player: step.player,
            cell,
            points: POINTS,
        });
    }
}
