//! The rules, told as small boards: a picture before, the moves, and a picture after.

mod party;
mod picture;
mod solo;
mod twists;
