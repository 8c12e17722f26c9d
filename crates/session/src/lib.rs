//! The flow of a game of Snake: phases, kinds of game, the countdown, saving and records.
//!
//! A [`Session`] takes [`Intent`]s and answers each with what happened and when to wake it next. It
//! knows the world only through a [`Host`] and a [`Storage`], so it runs the same in a native test
//! as in the page.
//!
//! This crate is internal to the page. Unlike `snake-core`, it promises no stable API.

mod alarm;
pub mod campaign;
pub mod choice;
mod demo;
mod devices;
pub mod editor;
mod host;
mod intent;
pub mod kind;
mod menu;
mod notice;
mod opening;
mod phase;
mod result_guard;
mod run;
mod session;
pub mod setup;
mod source;
mod splits;
mod stars;
pub mod store;
mod strain;

pub use alarm::Stride;
pub use demo::Demo;
pub use host::{Host, Moment, Refused, Storage};
pub use intent::{Control, Intent};
pub use notice::Notice;
pub use phase::{Phase, Summary};
pub use run::Run;
pub use session::{Gathering, Network, Offer, Reply, Session};
pub use source::Source;
pub use splits::Split;
pub use stars::{Reward, Stars};

#[cfg(test)]
mod tests;
