//! Walls and bodies, sorted into tiles.

use snake_core::{Cell, Direction, Rules, Size, Snake};

use super::pieces::{Piece, Shape, TILE_SIDE as SIDE};
use super::pose::Pose;

/// Its pieces count their cells from the board's corner, not the tile's.
#[derive(Clone, Default, PartialEq)]
pub struct Tile {
    ground: [[Shape; SIDE as usize]; SIDE as usize],
    carriages: Vec<Piece>,
}

impl Tile {
    /// One piece for every cell, vacant or not, and then the carriages.
    pub fn pieces(&self, origin: Cell) -> Vec<Piece> {
        let mut pieces = Vec::new();
        for (y, row) in (origin.y()..).zip(&self.ground) {
            for (x, &shape) in (origin.x()..).zip(row) {
                pieces.push(Piece::new(Cell::new(x, y), shape));
            }
        }
        pieces.extend(&self.carriages);
        pieces
    }
}

/// Tiles in reading order.
#[derive(Clone)]
pub struct Layout {
    across: usize,
    pub tiles: Vec<Tile>,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let [across, down] =
            [size.cols(), size.rows()].map(|side| usize::from(side.div_ceil(SIDE)));
        Self {
            across,
            tiles: vec![Tile::default(); across * down],
        }
    }

    /// The top-left cell of a tile.
    pub fn origin(&self, tile: usize) -> Cell {
        Cell::new(
            (tile % self.across) as u8 * SIDE,
            (tile / self.across) as u8 * SIDE,
        )
    }

    pub fn add_walls(&mut self, walls: &[Cell]) {
        walls.iter().for_each(|&cell| self.put(cell, Shape::Wall));
    }

    pub fn add_body(&mut self, snake: &Snake, player: u8, rules: &Rules) {
        let mut behind = None;
        let mut cell = snake.tail();
        for ahead in snake.cells().rev().skip(1) {
            let onward = adjacent(cell, ahead);
            let across_edge = match onward {
                Some(_) => None,
                None => rules.direction_between(cell, ahead),
            };
            // The head draws its own neck, which grows as it glides.
            let forward = onward.filter(|_| ahead != snake.head()).or(across_edge);
            let links = [behind, forward];
            self.put(cell, Shape::Body { player, links });
            (cell, behind) = (ahead, onward.or(across_edge).map(Direction::opposite));
        }
    }

    pub fn add_carriages(&mut self, pose: Pose, player: u8) {
        let tail = pose.tail.filter(|tail| tail.glides_from.is_some());
        for end in [pose.head].into_iter().chain(tail) {
            let shape = Shape::Carriage {
                player,
                is_head: end == pose.head,
                sliding: end.glides_from.map(|_| end.heading),
            };
            if let Some(tile) = self.tile_of(end.cell) {
                tile.carriages.push(Piece::new(end.cell, shape));
            }
        }
    }

    fn put(&mut self, cell: Cell, shape: Shape) {
        if let Some(tile) = self.tile_of(cell) {
            tile.ground[usize::from(cell.y() % SIDE)][usize::from(cell.x() % SIDE)] = shape;
        }
    }

    fn tile_of(&mut self, cell: Cell) -> Option<&mut Tile> {
        let index = usize::from(cell.y() / SIDE) * self.across + usize::from(cell.x() / SIDE);
        self.tiles.get_mut(index)
    }
}

/// Quicker than asking the rules, which matters since this runs for every cell on every step.
fn adjacent(from: Cell, to: Cell) -> Option<Direction> {
    match (to.x() as i8 - from.x() as i8, to.y() as i8 - from.y() as i8) {
        (0, -1) => Some(Direction::Up),
        (1, 0) => Some(Direction::Right),
        (0, 1) => Some(Direction::Down),
        (-1, 0) => Some(Direction::Left),
        _ => None,
    }
}
