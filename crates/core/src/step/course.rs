//! What a challenge adds to a step: drawn food, portals that stay, and the golden apple.

use super::movement::Move;
use super::twists::{crates, keys};
use super::walls;
use crate::cell_set::CellSet;
use crate::{Cell, Challenge, Event, Food, Game, Lock, Occupant, Tile, Twist};

/// A challenge as it stands in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Course {
    pub challenge: Challenge,
    /// The drawn food that has not been eaten.
    servings: Vec<Serving>,
    /// Each end with the other.
    portals: Vec<(Cell, Cell)>,
    /// Until it is taken.
    pub golden: Option<Cell>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Serving {
    cell: Cell,
    lock: Option<Lock>,
    /// Its place in the order, if it has one.
    turn: Option<u8>,
    /// Its food's number, while that is on the board.
    number: Option<u32>,
}

impl Course {
    /// The drawn food that is not on the board yet, with its place in the order.
    pub fn waiting(&self) -> impl Iterator<Item = (Cell, Option<u8>)> {
        let waiting = self.servings.iter().filter(|it| it.number.is_none());
        waiting.map(|it| (it.cell, it.turn))
    }

    /// How many of the foods on the board are drawn.
    pub fn served(&self) -> usize {
        self.servings.len() - self.waiting().count()
    }

    pub fn deals_food(&self) -> bool {
        self.challenge.drawing().dealt.is_some()
    }

    pub fn other_end(&self, cell: Cell) -> Option<Cell> {
        self.portals
            .iter()
            .find_map(|&(end, other)| (end == cell).then_some(other))
    }
}

/// Furnishes an empty board as it is drawn.
pub(crate) fn lay_out(game: &mut Game, challenge: Challenge) {
    let drawing = challenge.drawing();
    let (mut servings, mut portals, mut golden) = (Vec::new(), Vec::new(), None);
    let mut serve_later = |cell, lock, turn| {
        servings.push(Serving {
            cell,
            lock,
            turn,
            number: None,
        })
    };
    drawing
        .find(Tile::Wall)
        .for_each(|cell| walls::add(game, cell));
    for (cell, tile) in drawing.things() {
        game.grid.reserve(cell, !matches!(tile, Tile::Start(_)));
        let partner = drawing.partner_of(cell);
        match tile {
            Tile::Food => serve_later(cell, None, None),
            Tile::Ordered(turn) => serve_later(cell, None, Some(turn)),
            Tile::Box(_) => serve_later(cell, partner.map(Lock::Key), None),
            Tile::Mark(_) => serve_later(cell, partner.map(Lock::Crate), None),
            Tile::Portal(_) => portals.extend(partner.map(|other| (cell, other))),
            Tile::Golden => golden = Some(cell),
            Tile::Nest => game.nest = Some(cell),
            _ => {}
        }
    }
    let snake = &mut game.snakes[0];
    snake.growth = u32::from(drawing.length) - snake.length() as u32;
    let reachable = challenge.reachable();
    let is_fair = |cell| reachable.contains(cell) && !walls::is_dead_end(game, cell);
    game.food_area = game
        .food_area
        .intersection(&CellSet::matching(game.rules.size, is_fair));
    game.course = Some(Box::new(Course {
        challenge,
        servings,
        portals,
        golden,
    }));
    serve(game);
}

pub(super) fn advance(game: &mut Game, moves: &[Move]) {
    let Some(mut course) = game.course.take() else {
        return;
    };
    for step in moves {
        let Some(cell) = step.arrival() else { continue };
        // Where their twists are on, these two find their work done.
        keys::unlock(game, step, cell);
        crates::push(game, step, cell);
        if course.golden.take_if(|golden| *golden == cell).is_some() {
            game.events.push(Event::TookGolden { cell });
        }
    }
    // One that nobody has moved stays, even if a box is in its way for now.
    if game
        .events
        .iter()
        .any(|it| matches!(it, Event::Pushed { .. }))
    {
        crates::break_stranded(game, moves);
    }
    if game.events != [Event::Moved] {
        course
            .servings
            .retain_mut(|serving| is_still_to_eat(game, serving));
    }
    game.course = Some(course);
    serve(game);
}

/// A crate that breaks goes back to where it was drawn.
fn is_still_to_eat(game: &mut Game, serving: &mut Serving) -> bool {
    let Some(number) = serving.number else {
        return true;
    };
    match game.foods.iter().find(|food| food.number == number) {
        Some(food) => {
            serving.lock = serving.lock.filter(|_| !food.is_loose());
            true
        }
        None => {
            let has_broken = game
                .events
                .iter()
                .any(|it| matches!(it, Event::Smashed { .. }))
                && matches!(serving.lock, Some(Lock::Crate(_)));
            if has_broken {
                serving.number = None;
                game.grid.reserve(serving.cell, true);
            }
            has_broken
        }
    }
}

/// Puts out the food whose turn has come, as soon as nothing lies on its cell.
fn serve(game: &mut Game) {
    let Some(mut course) = game.course.take() else {
        return;
    };
    let turn = course.servings.iter().filter_map(|it| it.turn).min();
    for serving in &mut course.servings {
        let is_due = serving.number.is_none() && (serving.turn.is_none() || serving.turn == turn);
        let needs = serving.lock.map_or(serving.cell, Lock::cell);
        if is_due && game.grid.at(needs) == Occupant::Free {
            serving.number = Some(put_out(game, *serving));
        }
    }
    game.course = Some(course);
}

fn put_out(game: &mut Game, Serving { cell, lock, .. }: Serving) -> u32 {
    let mut food = Food {
        lock,
        ..Food::new(cell, game.foods_placed)
    };
    game.foods_placed += 1;
    match lock {
        Some(Lock::Crate(home)) => game.grid.put(home, Occupant::Crate),
        Some(Lock::Key(key)) => {
            game.grid.put(key, Occupant::Key);
            game.grid.put(cell, Occupant::Box);
        }
        None => {
            game.grid.reserve(cell, false);
            game.grid.put(cell, Occupant::Food);
        }
    }
    // Of the twists' additions to a food, only this one leaves it where it is drawn.
    if game.rules.twists.has(Twist::Rot) {
        (Twist::Rot.descriptor().on_food)(game, &mut food);
    }
    game.foods.push(food);
    food.number
}
