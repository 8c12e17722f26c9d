//! Pages and a table, joined by a make-believe network.
#![cfg(test)]

mod matches;
mod network;
mod people;
mod table;

use snake_core::{Difficulty, Rules, Size};

fn rules(side: u8) -> Rules {
    Rules::new(Size::new(side, side).unwrap(), Difficulty::Brisk.pace())
}
