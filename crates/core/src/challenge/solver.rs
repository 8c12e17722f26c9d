//! A breadth-first search over the game's own step, so that the two cannot disagree.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};

use crate::{Direction, Game, Outcome};

/// What a search comes to.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Finding {
    /// These moves win, and no fewer do.
    Win(Vec<Direction>),
    /// Every position that can be reached was tried.
    NoWin,
    /// There are more than [`Solver::MAX_STATES`] to try.
    TooLarge,
}

/// Finds the shortest win of a puzzle, a slice at a time.
///
/// ```
/// use snake_core::{Challenge, Direction, Finding, Sheet, Solver};
///
/// let sheet: Sheet = "pace: turns\n..>.*.\n......\n......\n......\n......\n......".parse()?;
/// let mut solver = Solver::new(&Challenge::new(sheet.drawing)?.deal());
/// assert_eq!(solver.finish(), Finding::Win(vec![Direction::Right; 2]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    /// Each position found, as the one before it and the move between them. The first is the start.
    nodes: Vec<(u32, Direction)>,
    /// How many of them have been expanded.
    expanded: usize,
    /// The nodes on the way to the one that was expanded last, with their games. Neighbours in the
    /// queue share most of their way, so no other game needs keeping.
    trail: Vec<(u32, Game)>,
    seen: HashSet<u64>,
}

impl Solver {
    /// The most positions that are tried.
    pub const MAX_STATES: usize = 500_000;

    /// A search from where `game` stands.
    pub fn new(game: &Game) -> Self {
        let mut start = game.clone();
        start.drop_turns();
        Self {
            nodes: vec![(0, Direction::Up)],
            expanded: 0,
            seen: HashSet::from([fingerprint(&start)]),
            trail: vec![(0, start)],
        }
    }

    /// After [`Finding::NoWin`], searches from another position of the same puzzle. Those that have
    /// proved hopeless are not tried again.
    pub fn retry_from(&mut self, game: &Game) {
        let hopeless = std::mem::take(&mut self.seen);
        *self = Self::new(game);
        let start = std::mem::replace(&mut self.seen, hopeless);
        self.seen.extend(start);
    }

    /// The positions found so far.
    pub fn states(&self) -> usize {
        self.seen.len()
    }

    /// Searches to the end.
    pub fn finish(&mut self) -> Finding {
        loop {
            if let Some(finding) = self.advance() {
                return finding;
            }
        }
    }

    /// Tries the moves from one more position. `None` while there is no answer yet.
    pub fn advance(&mut self) -> Option<Finding> {
        if self.expanded == self.nodes.len() {
            return Some(Finding::NoWin);
        }
        if self.seen.len() > Self::MAX_STATES {
            return Some(Finding::TooLarge);
        }
        let node = self.expanded as u32;
        self.walk_to(node);
        let (_, game) = self.trail.last()?;
        for way in game.ways_out(0) {
            let next = after(game, way);
            if next.outcome() == Some(Outcome::Won(0)) {
                let before = self.trail[1..]
                    .iter()
                    .map(|&(it, _)| self.nodes[it as usize].1);
                return Some(Finding::Win(before.chain([way]).collect()));
            }
            if self.seen.insert(fingerprint(&next)) {
                self.nodes.push((node, way));
            }
        }
        self.expanded += 1;
        None
    }

    /// Makes the trail end at `node`. A node always comes after the one that it was found from.
    fn walk_to(&mut self, mut node: u32) {
        let mut onward = Vec::new();
        while let Some(&(end, _)) = self.trail.last().filter(|&&(end, _)| end != node) {
            if end > node {
                self.trail.pop();
            } else {
                onward.push(node);
                node = self.nodes[node as usize].0;
            }
        }
        for node in onward.into_iter().rev() {
            let way = self.nodes[node as usize].1;
            let next = self.trail.last().map(|(_, game)| (node, after(game, way)));
            self.trail.extend(next);
        }
    }
}

fn after(game: &Game, way: Direction) -> Game {
    let mut next = game.clone();
    next.turn(0, way);
    next.step();
    next
}

/// Of all that a puzzle's future depends on. In 64 bits, two of the most positions that are tried
/// are taken for one in about one search in a hundred million.
fn fingerprint(game: &Game) -> u64 {
    let (snake, mut hasher) = (&game.snakes[0], DefaultHasher::new());
    snake.cells().for_each(|cell| cell.hash(&mut hasher));
    (snake.heading, snake.growth, snake.charges, snake.meals).hash(&mut hasher);
    (game.foods.iter()).for_each(|food| (food.cell, food.lock).hash(&mut hasher));
    game.food_to_come().for_each(|it| it.hash(&mut hasher));
    // Only a drill changes them.
    if game.rules.twists.has(crate::Twist::Drill) {
        game.walls.hash(&mut hasher);
    }
    hasher.finish()
}
