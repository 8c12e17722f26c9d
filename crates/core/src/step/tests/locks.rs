//! The twists that put food out of reach at first: keys and crates.

use super::picture::{after, board, causes, play, twisted};
use crate::{Cause, Cell, Event, Lock, Occupant, Twist};

#[test]
fn a_box_kills_until_its_key_is_collected() {
    let game = after(twisted(Twist::Keys), ">0B..k", ">");
    assert_eq!(causes(&game), [Some(Cause::Box)]);
    let mut game = after(twisted(Twist::Keys), ">0kB..", ">");
    assert_eq!((game.foods[0].lock(), game.snakes[0].length()), (None, 2));
    play(&mut game, ">");
    assert_eq!(game.snakes[0].score(), 1);
    assert!(matches!(game.foods[0].lock(), Some(Lock::Key(_))));
}

#[test]
fn a_key_opens_only_its_own_box() {
    let game = after(twisted(Twist::Keys), ">0k.B. ...... k...B.", ">");
    let boxes = [0, 2].map(|y| game.occupant(Cell::new(4, y)));
    assert_eq!(boxes, [Occupant::Food, Occupant::Box]);
}

#[test]
fn a_crate_on_its_mark_releases_the_food() {
    let mut game = after(twisted(Twist::Crates), "...... >0C.x.", ">");
    assert_eq!(game.foods[0].lock(), Some(Lock::Crate(Cell::new(3, 1))));
    play(&mut game, ">");
    assert_eq!(game.occupant(Cell::new(4, 1)), Occupant::Food);
    play(&mut game, ">");
    assert_eq!(game.snakes[0].score(), 1);
}

#[test]
fn a_crate_that_is_blocked_or_stranded_is_dealt_again() {
    let blocked = "...... .>0C#. ...... ...x..";
    let stranded = "...... ..>0C. ...... ...x..";
    for (picture, x) in [(blocked, 3), (stranded, 5)] {
        let game = after(twisted(Twist::Crates), picture, ">");
        let cell = Cell::new(x, 1);
        assert!(game.events().contains(&Event::Smashed { cell }));
        assert_eq!((causes(&game), game.foods.len()), (vec![None], 1));
    }
}

#[test]
fn a_snake_passes_over_a_mark() {
    let mut game = board(twisted(Twist::Crates), "...... >0x... ...... ..C...");
    play(&mut game, "> > >");
    assert_eq!((game.eaten(), game.foods[0].cell()), (0, Cell::new(2, 1)));
}
