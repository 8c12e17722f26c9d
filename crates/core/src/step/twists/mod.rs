//! One file for each twist, which joins the step through its [`Descriptor`]. A challenge also calls on
//! the few that are open here, for the keys and crates that it draws and the points still to be had.

mod bank;
pub(crate) mod bonus;
mod bricks;
pub(super) mod crates;
mod descriptor;
pub(crate) mod drill;
mod flip;
pub(super) mod keys;
mod lace;
mod lantern;
pub(crate) mod lasso;
pub(crate) mod maze;
mod mice;
mod portals;
mod rot;
mod wrap;
mod zen;

pub(crate) use descriptor::Descriptor;

/// In the order of their bits, which is also the order in which their hooks run.
pub(crate) const ALL: &[&Descriptor] = &[
    &wrap::TWIST,
    &maze::TWIST,
    &bricks::TWIST,
    &portals::TWIST,
    &bonus::TWIST,
    &zen::TWIST,
    &flip::TWIST,
    &lace::TWIST,
    &mice::TWIST,
    &lantern::TWIST,
    &keys::TWIST,
    &crates::TWIST,
    &rot::TWIST,
    &lasso::TWIST,
    &drill::TWIST,
    &bank::TWIST,
];
