use crate::Cell;

/// One food, or under the portals twist a pair of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Food {
    pub(crate) cell: Cell,
    pub(crate) twin: Option<Cell>,
}

impl Food {
    /// Where it is.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// The other end, if it is a portal.
    pub const fn twin(self) -> Option<Cell> {
        self.twin
    }

    /// Its one or two cells.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        std::iter::once(self.cell).chain(self.twin)
    }

    pub(crate) fn covers(self, cell: Cell) -> bool {
        self.cell == cell || self.twin == Some(cell)
    }
}

/// How many foods, or pairs, are on the board at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum FoodCount {
    /// One.
    #[default]
    One = 1,
    /// Three.
    Three = 3,
    /// Five.
    Five = 5,
}

impl FoodCount {
    /// Every count.
    pub const ALL: &[Self] = &[Self::One, Self::Three, Self::Five];

    /// The count that is `number`, if there is one.
    pub fn new(number: u8) -> Option<Self> {
        Self::ALL
            .iter()
            .copied()
            .find(|count| count.get() == number)
    }

    /// The count as a number.
    pub const fn get(self) -> u8 {
        self as u8
    }
}

/// Extra points that are on the board for a short while.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bonus {
    pub(crate) cell: Cell,
    pub(crate) steps_left: u8,
    pub(crate) lifetime: u8,
}

impl Bonus {
    /// Where it is.
    pub const fn cell(self) -> Cell {
        self.cell
    }

    /// For how many more steps it can be taken.
    pub const fn steps_left(self) -> u8 {
        self.steps_left
    }

    /// The steps it had when it appeared.
    pub const fn lifetime(self) -> u8 {
        self.lifetime
    }

    /// What it is worth if taken in the next step.
    pub const fn points(self) -> u32 {
        1 + self.steps_left as u32 / 4
    }
}
