use super::Tile;
use crate::{Cell, FoodCount, Goal, Size, Twists};

/// A challenge as it is being drawn. It may still have [faults](Self::faults).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawing {
    size: Size,
    tiles: Vec<Tile>,
    /// What wins it.
    pub goal: Goal,
    /// The time of every step, within [`Pace::START_MS`](crate::Pace::START_MS).
    pub step_ms: u16,
    /// A puzzle has no clock and no chance. Whatever its `goal`, it is won by eating everything and
    /// then reaching the exit, if it has one.
    pub is_puzzle: bool,
    /// The twists that are on.
    pub twists: Twists,
    /// The snake's length. What does not fit straight behind its head grows in its first steps.
    pub length: u8,
    /// The food that is dealt by the seed, besides what is drawn.
    pub dealt: Option<FoodCount>,
    /// Decides whatever is dealt.
    pub seed: u64,
}

impl Drawing {
    pub(super) const USUAL_STEP_MS: u16 = 200;

    /// An empty floor, on which all food is to be eaten.
    pub fn new(size: Size) -> Self {
        Self {
            size,
            tiles: vec![Tile::Floor; size.area()],
            goal: Goal::All,
            step_ms: Self::USUAL_STEP_MS,
            is_puzzle: false,
            twists: Twists::NONE,
            length: 3,
            dealt: None,
            seed: 0,
        }
    }

    pub(super) fn goal_in_force(&self) -> Goal {
        match (self.is_puzzle, self.find(Tile::Exit).next()) {
            (false, _) => self.goal,
            (true, Some(_)) => Goal::Exit,
            (true, None) => Goal::All,
        }
    }

    /// The board's size.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// What is drawn on `cell`. Everything off the board is wall.
    pub fn tile(&self, cell: Cell) -> Tile {
        if self.size.contains(cell) {
            self.tiles[self.size.index(cell)]
        } else {
            Tile::Wall
        }
    }

    /// Draws on one cell. A cell off the board, or a number that no tile has, changes nothing.
    pub fn set(&mut self, cell: Cell, tile: Tile) {
        if self.size.contains(cell) && tile.symbol() != '?' {
            self.tiles[self.size.index(cell)] = tile;
        }
    }

    /// Everything but the floor, in reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Tile)> {
        let all = self.size.cells().zip(self.tiles.iter().copied());
        all.filter(|&(_, tile)| tile != Tile::Floor)
    }

    /// Everything but floor and walls, in reading order.
    pub fn things(&self) -> impl Iterator<Item = (Cell, Tile)> {
        self.tiles().filter(|&(_, tile)| tile != Tile::Wall)
    }

    /// The cells that hold a tile [like](Tile::is_like) this one.
    pub fn find(&self, wanted: Tile) -> impl Iterator<Item = Cell> {
        self.tiles()
            .filter_map(move |(cell, tile)| tile.is_like(wanted).then_some(cell))
    }

    /// Where the [partner](Tile::partner) of the tile on `cell` is.
    pub fn partner_of(&self, cell: Cell) -> Option<Cell> {
        self.find(self.tile(cell).partner()?)
            .find(|&other| other != cell)
    }

    /// Adds or cuts off columns at the right, and rows at the bottom.
    pub fn resize(&mut self, size: Size) {
        let kept = |cell| {
            if self.size.contains(cell) {
                self.tile(cell)
            } else {
                Tile::Floor
            }
        };
        (self.tiles, self.size) = (size.cells().map(kept).collect(), size);
    }
}
