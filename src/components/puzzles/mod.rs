//! What a puzzle shows that a challenge does not.

mod bar;
mod pointers;
mod share;

pub use bar::PuzzleBar;
pub use pointers::Pointers;
pub use share::PuzzleShare;
