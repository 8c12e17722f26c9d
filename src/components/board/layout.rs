//! Walls and bodies, sorted into tiles.

use snake_core::{Cell, Direction, Game, Size, Snake};

use super::meals::Meals;
use super::pieces::{Piece, TILE_SIDE};

/// The pieces on one tile's cells, in reading order.
pub type TileCells = [Option<(Cell, Piece)>; TILE_SIDE as usize * TILE_SIDE as usize];

/// The board's walls and bodies, as tiles in reading order.
pub struct Layout {
    across: usize,
    tiles: Vec<TileCells>,
}

impl Layout {
    pub fn new(size: Size) -> Self {
        let [across, down] =
            [size.cols(), size.rows()].map(|side| usize::from(side.div_ceil(TILE_SIDE)));
        Self {
            across,
            tiles: vec![TileCells::default(); across * down],
        }
    }

    /// Laying everything out afresh is cheap, and treats a step, a seek and a new game alike.
    pub fn of(game: &Game, snakes: &[Option<Snake>], meals: &Meals) -> Self {
        let mut layout = Self::new(game.rules().size());
        for &cell in game.walls() {
            layout.put(cell, Piece::Wall);
        }
        for (player, snake) in (0..).zip(snakes) {
            if let Some(snake) = snake {
                layout.add_body(snake, player, game, meals);
            }
        }
        layout
    }

    pub fn tiles(&self) -> &[TileCells] {
        &self.tiles
    }

    /// The top-left cell of a tile.
    pub fn origin(&self, tile: usize) -> Cell {
        let (x, y) = (tile % self.across, tile / self.across);
        Cell::new(x as u8 * TILE_SIDE, y as u8 * TILE_SIDE)
    }

    /// Adds the cells between a snake's head and its tail.
    fn add_body(&mut self, snake: &Snake, player: u8, game: &Game, meals: &Meals) {
        let rules = game.rules();
        let side = |from, to| adjacent(from, to).or_else(|| rules.direction_between(from, to));
        let mut ahead = snake.head();
        for (index, (cell, behind)) in (1..).zip(snake.cells().skip(1).zip(snake.cells().skip(2))) {
            let links = [side(cell, behind), side(cell, ahead)];
            let bulge = meals.bulge(cell, index, game.steps());
            self.put(
                cell,
                Piece::Body {
                    player,
                    links,
                    bulge,
                    is_hole: rules.has_hole_on(cell),
                },
            );
            ahead = cell;
        }
    }

    fn put(&mut self, cell: Cell, piece: Piece) {
        let (x, y) = (cell.x(), cell.y());
        let index = usize::from(y / TILE_SIDE) * self.across + usize::from(x / TILE_SIDE);
        if let Some(tile) = self.tiles.get_mut(index) {
            tile[usize::from(y % TILE_SIDE * TILE_SIDE + x % TILE_SIDE)] = Some((cell, piece));
        }
    }
}

/// The direction from a cell to its neighbour. Quicker than asking the rules, which matters since
/// this runs for every cell on every step.
fn adjacent(from: Cell, to: Cell) -> Option<Direction> {
    match (to.x() as i8 - from.x() as i8, to.y() as i8 - from.y() as i8) {
        (0, -1) => Some(Direction::Up),
        (1, 0) => Some(Direction::Right),
        (0, 1) => Some(Direction::Down),
        (-1, 0) => Some(Direction::Left),
        _ => None,
    }
}
