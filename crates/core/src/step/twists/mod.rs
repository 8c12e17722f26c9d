//! One file for each twist, whose [`Descriptor`] is all that the rest of the step knows of it.

mod bank;
mod bonus;
mod bricks;
pub(super) mod crates;
mod descriptor;
mod drill;
mod flip;
pub(super) mod keys;
mod lace;
mod lantern;
mod lasso;
mod maze;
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
