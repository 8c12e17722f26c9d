use crate::{Cell, Death};

/// Something that happened in a step. Players are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The step counted, and every snake that survived it moved.
    Moved,
    /// Under zen, the move would have killed: the snake waits and no step is counted.
    Waited,
    /// A snake ate and grew.
    Ate {
        /// Who ate.
        player: usize,
        /// Where its head now stands.
        cell: Cell,
    },
    /// A snake took the bonus.
    TookBonus {
        /// Who took it.
        player: usize,
        /// Where it was.
        cell: Cell,
        /// What it was worth.
        points: u32,
    },
    /// The game reached this level.
    Levelled(u8),
    /// A snake ran into something.
    Died {
        /// Who died.
        player: usize,
        /// How.
        death: Death,
    },
    /// The game is over.
    Ended(Outcome),
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Outcome {
    /// This player filled the board alone, or took the party round.
    Won(usize),
    /// The lone snake died.
    Lost,
    /// Nobody took the party round.
    Draw,
}
