use crate::{Cell, Size};

const WORD_BITS: usize = u64::BITS as usize;

/// A set of cells, one bit each, so that even the largest board is searched in 157 words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct CellSet {
    size: Size,
    words: Vec<u64>,
    len: usize,
}

impl CellSet {
    pub fn empty(size: Size) -> Self {
        Self {
            size,
            words: vec![0; size.area().div_ceil(WORD_BITS)],
            len: 0,
        }
    }

    pub fn matching(size: Size, keep: impl Fn(Cell) -> bool) -> Self {
        let mut set = Self::empty(size);
        for cell in size.cells() {
            set.set(cell, keep(cell));
        }
        set
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn contains(&self, cell: Cell) -> bool {
        let index = self.size.index(cell);
        self.words[index / WORD_BITS] >> (index % WORD_BITS) & 1 == 1
    }

    pub fn set(&mut self, cell: Cell, present: bool) {
        if self.contains(cell) != present {
            let index = self.size.index(cell);
            self.words[index / WORD_BITS] ^= 1 << (index % WORD_BITS);
            self.len = if present { self.len + 1 } else { self.len - 1 };
        }
    }

    /// Adds `cell`, and answers whether it is new.
    pub fn insert(&mut self, cell: Cell) -> bool {
        let is_new = !self.contains(cell);
        self.set(cell, true);
        is_new
    }

    pub fn intersection(&self, other: &Self) -> Self {
        let words: Vec<u64> = self
            .words
            .iter()
            .zip(&other.words)
            .map(|(a, b)| a & b)
            .collect();
        let len = words.iter().map(|word| word.count_ones() as usize).sum();
        Self {
            size: self.size,
            words,
            len,
        }
    }

    /// The member that has `rank` members before it in reading order.
    pub fn nth(&self, mut rank: usize) -> Option<Cell> {
        for (position, &word) in self.words.iter().enumerate() {
            let members = word.count_ones() as usize;
            if rank < members {
                let without_earlier = (0..rank).fold(word, |bits, _| bits & (bits - 1));
                let bit = without_earlier.trailing_zeros() as usize;
                return Some(self.size.cell(position * WORD_BITS + bit));
            }
            rank -= members;
        }
        None
    }
}
