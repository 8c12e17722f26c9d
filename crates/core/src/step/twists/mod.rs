//! One file for each twist.

pub(super) mod bonus;
pub(super) mod bricks;
pub(crate) mod maze;
pub(super) mod portals;
pub(crate) mod wrap;
pub(super) mod zen;
