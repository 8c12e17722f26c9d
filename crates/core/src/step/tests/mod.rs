//! The rules, told as small boards: a picture before, the moves, and a picture after.

mod bodies;
mod locks;
mod meals;
mod party;
mod picture;
mod solo;
mod twists;
