//! What can be wrong with a drawing.

use std::fmt;

use super::{Challenge, Drawing, Tile};
use crate::cell_set::CellSet;
use crate::{Cell, Direction, Goal, Twist};

const NOT_IN_PUZZLES: [Twist; 6] = [
    Twist::Maze,
    Twist::Bricks,
    Twist::Bonus,
    Twist::Mice,
    Twist::Rot,
    Twist::Bank,
];

/// Why a drawing is no challenge yet, or may not be won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    /// There is no snake.
    NoStart,
    /// The goal takes food, and none is drawn or dealt.
    NoFood,
    /// The goal is an exit, and none is drawn.
    NoExit,
    /// There are more than [`Challenge::MAX_THINGS`].
    TooManyThings,
    /// There is one too many of what is on this cell.
    Extra(Cell),
    /// What is on this cell lacks its [partner](Tile::partner).
    Unpaired(Cell),
    /// No way leads to what is on this cell. The challenge can be played all the same.
    SealedOff(Cell),
    /// There is too little food for the goal, or too few drills. It too can be played all the same.
    OutOfReach,
    /// A puzzle has dealt food.
    DealtInPuzzle,
    /// A puzzle has this twist, which takes chance or a clock. A nest counts as the bank twist.
    TwistInPuzzle(Twist),
}

impl Fault {
    /// The cell at fault, if there is one.
    pub const fn cell(self) -> Option<Cell> {
        match self {
            Self::Extra(cell) | Self::Unpaired(cell) | Self::SealedOff(cell) => Some(cell),
            _ => None,
        }
    }
}

impl Drawing {
    /// Everything that is wrong with it.
    pub fn faults(&self) -> Vec<Fault> {
        match Challenge::new(self.clone()) {
            Ok(challenge) => {
                let reached = challenge.reachable();
                let sealed = self.things().filter(|&(cell, _)| !reached.contains(cell));
                let faults = sealed.map(|(cell, _)| Fault::SealedOff(cell));
                let mut faults = Vec::from_iter(faults);
                // Dealing a large board is slow, and these goals need only a way to everything.
                let needs_only_ways = matches!(self.goal, Goal::All | Goal::Exit)
                    && !self.twists.has(Twist::Drill)
                    && !self.twists.has(Twist::Maze);
                if faults.is_empty() && !needs_only_ways && challenge.deal().is_hopeless() {
                    faults.push(Fault::OutOfReach);
                }
                faults
            }
            Err(_) => self.fatal_faults(),
        }
    }

    pub(super) fn fatal_faults(&self) -> Vec<Fault> {
        let things: Vec<(Cell, Tile)> = self.things().collect();
        if things.len() > Challenge::MAX_THINGS {
            return vec![Fault::TooManyThings];
        }
        let has = |wanted| things.iter().any(|&(_, tile)| tile.is_like(wanted));
        let has_food = self.dealt.is_some() || things.iter().any(|(_, tile)| tile.has_food());
        let mut faults =
            Vec::from_iter((!has(Tile::Start(Direction::Up))).then_some(Fault::NoStart));
        if self.is_puzzle {
            let twists = self
                .twists
                .iter()
                .chain(has(Tile::Nest).then_some(Twist::Bank));
            faults.extend(self.dealt.map(|_| Fault::DealtInPuzzle));
            faults.extend(
                twists
                    .filter(|it| NOT_IN_PUZZLES.contains(it))
                    .map(Fault::TwistInPuzzle),
            );
        }
        faults.extend(match self.goal_in_force() {
            Goal::Exit => (!has(Tile::Exit)).then_some(Fault::NoExit),
            _ => (!has_food).then_some(Fault::NoFood),
        });
        for (index, &(cell, tile)) in things.iter().enumerate() {
            let earlier = things[..index].iter().filter(|it| it.1.is_like(tile));
            if tile.most().is_some_and(|most| earlier.count() >= most) {
                faults.push(Fault::Extra(cell));
            } else if tile.partner().is_some() && self.partner_of(cell).is_none() {
                faults.push(Fault::Unpaired(cell));
            }
        }
        faults
    }
}

impl Challenge {
    /// The cells to which a way leads from the start, through portals and opened boxes.
    pub(crate) fn reachable(&self) -> CellSet {
        let (drawing, rules) = (self.drawing(), self.rules());
        let mut reached = CellSet::empty(rules.size);
        let (mut frontier, mut locked) = (vec![rules.start.head], Vec::new());
        while let Some(cell) = frontier.pop() {
            if !reached.insert(cell) {
                continue;
            }
            if let Tile::Key(_) = drawing.tile(cell) {
                frontier.extend(drawing.partner_of(cell).filter(|it| locked.contains(it)));
            }
            for next in rules.neighbours(cell) {
                let has_key = || {
                    drawing
                        .partner_of(next)
                        .is_some_and(|key| reached.contains(key))
                };
                match drawing.tile(next) {
                    Tile::Wall if !rules.twists.has(Twist::Drill) => {}
                    Tile::Box(_) if !has_key() => locked.push(next),
                    Tile::Portal(_) => frontier.extend(drawing.partner_of(next)),
                    _ => frontier.push(next),
                }
            }
        }
        reached
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NoStart => "there is no start",
            Self::NoFood => "there is no food",
            Self::NoExit => "there is no exit",
            Self::TooManyThings => "there are more than 200 things besides walls",
            Self::Extra(_) => "there is one too many of a thing",
            Self::Unpaired(_) => "a thing lacks its partner",
            Self::SealedOff(_) => "a thing is sealed off",
            Self::OutOfReach => "the goal is out of reach",
            Self::DealtInPuzzle => "a puzzle has no dealt food",
            Self::TwistInPuzzle(_) => "a puzzle has no twist that takes chance or a clock",
        })
    }
}

impl std::error::Error for Fault {}
