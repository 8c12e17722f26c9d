//! The twists that change what a body does: flip, lace, lasso and drill.

use super::picture::{after, assert_snakes, board, causes, play, twisted};
use crate::{Cause, Cell, Direction, Event, Twist};

#[test]
fn a_flipped_snake_rests_and_then_sets_off_away_from_its_body() {
    let mut game = after(twisted(Twist::Flip), "..>>0*", ">");
    assert_snakes(&game, "..0<<<");
    assert!(game.events().contains(&Event::Flipped { player: 0 }));
    // At 300 ms a step.
    for _ in 0..2 {
        assert!(game.snakes[0].is_resting());
        game.step();
        assert_snakes(&game, "..0<<<");
    }
    game.step();
    assert_snakes(&game, ".0<<<.");
}

#[test]
fn a_flip_drops_the_turn_that_was_meant_for_the_old_head() {
    let mut game = board(twisted(Twist::Flip), ".>>0.. ...*..");
    game.turn(0, Direction::Down);
    game.turn(0, Direction::Right);
    game.step();
    assert_eq!(game.snakes[0].facing(), Direction::Left);
}

#[test]
fn a_tail_that_is_shut_in_does_not_become_the_head() {
    let game = after(twisted(Twist::Flip), ">>0*.. #.....", ">");
    assert_snakes(&game, ">>>0..");
}

#[test]
fn a_head_crosses_a_hole_in_lace_and_dies_on_the_cell_beside_it() {
    let over_hole = "
        .....*
        >>>>v.
        ..0<<.";
    let mut game = after(twisted(Twist::Lace), over_hole, "^");
    assert_eq!(game.snakes[0].head(), Cell::new(2, 1));
    play(&mut game, "^ >");
    assert_eq!(causes(&game), [None]);
    let beside_hole = "
        .....*
        >>>>v.
        ...0<.";
    let game = after(twisted(Twist::Lace), beside_hole, "^");
    assert_eq!(causes(&game), [Some(Cause::Itself)]);
}

#[test]
fn a_rival_crosses_lace_too() {
    let picture = "
        >>>0.*
        ...1..
        ...^..";
    let game = after(twisted(Twist::Lace), picture, ">^");
    assert_eq!(causes(&game), [None, None]);
}

#[test]
fn a_loop_whose_corners_touch_collects_food_for_triple() {
    let picture = "
        ......
        .>>v..
        .^*v..
        ...0..";
    let mut game = board(twisted(Twist::Lasso), picture);
    game.snakes[0].growth = 1;
    play(&mut game, "<");
    assert_eq!((game.snakes[0].score(), game.eaten()), (3, 1));
    let length = game.snakes[0].length();
    play(&mut game, "v");
    assert_eq!(game.snakes[0].length(), length + 1);
}

#[test]
fn an_open_loop_or_one_against_the_edge_collects_nothing() {
    let open = "
        ......
        .>>v..
        .^*v..
        ...0..";
    let against_edge = "
        >>v...
        *.v...
        .0<...";
    for picture in [open, against_edge] {
        let mut game = board(twisted(Twist::Lasso), picture);
        game.snakes[0].growth = u32::from(picture == against_edge);
        play(&mut game, "<");
        assert_eq!((game.eaten(), causes(&game)), (0, vec![None]));
    }
}

#[test]
fn a_charge_breaks_one_wall_cell() {
    let mut game = board(twisted(Twist::Drill), ">0##.*");
    game.snakes[0].charges = 1;
    play(&mut game, ">");
    assert_snakes(&game, ".>0");
    assert_eq!((game.walls.len(), game.snakes[0].score()), (1, 2));
    play(&mut game, ">");
    assert_eq!(causes(&game), [Some(Cause::Wall)]);
}

#[test]
fn no_charge_breaks_the_edge() {
    let mut game = board(twisted(Twist::Drill), "*...>0");
    game.snakes[0].charges = 1;
    play(&mut game, ">");
    assert_eq!(causes(&game), [Some(Cause::Wall)]);
}

#[test]
fn every_fifth_food_stores_a_charge() {
    let mut game = board(twisted(Twist::Drill), "0*****");
    let charges = [(); 5].map(|()| {
        play(&mut game, ">");
        game.snakes[0].charges()
    });
    assert_eq!(charges, [0, 0, 0, 0, 1]);
}
