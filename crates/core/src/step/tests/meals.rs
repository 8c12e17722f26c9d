//! The twists that change the way to a meal or its worth: mice, lantern, rot and bank.

use super::picture::{after, board, causes, food, plain, play, twisted};
use crate::{Cause, Cell, Event, Game, Occupant, Outcome, Twist};

#[test]
fn a_mouse_runs_from_the_head_every_third_step() {
    let mut game = after(twisted(Twist::Mice), "0...*.", "> >");
    assert_eq!(food(&game), (4, 0));
    play(&mut game, ">");
    assert_eq!(food(&game), (5, 0));
}

#[test]
fn a_cornered_mouse_stays_and_none_hides_in_a_dead_end() {
    let cornered = after(twisted(Twist::Mice), ".....* ...... .0....", "> > ^");
    assert_eq!(food(&cornered), (5, 0));
    let before_dead_end = after(twisted(Twist::Mice), "0...*. ....##", "> > >");
    assert_eq!(food(&before_dead_end), (4, 0));
}

#[test]
fn the_light_narrows_to_three_cells_and_a_meal_widens_it() {
    let mut game = board(twisted(Twist::Lantern), "0.*...");
    let mut lights = vec![game.sight(0)];
    for _ in 0..6 {
        play(&mut game, "> v < ^");
        lights.push(game.sight(0));
    }
    assert_eq!(lights, [6, 6, 5, 4, 4, 3, 3].map(Some));
    play(&mut game, "> >");
    assert_eq!(game.sight(0), Some(6));
    assert_eq!(board(plain(), "0.*...").sight(0), None);
}

fn rotting(picture: &str, moves: &str) -> Game {
    let mut game = board(twisted(Twist::Rot), picture);
    game.foods[0].steps_left = Some(1);
    play(&mut game, moves);
    game
}

#[test]
fn food_that_is_left_becomes_a_wall_and_fresh_food_appears() {
    let game = rotting("0..... ...... ...... ....*.", ">");
    assert_eq!(game.walls, [Cell::new(4, 3)]);
    let clocks: Vec<_> = game.foods.iter().map(|food| food.steps_left()).collect();
    assert_eq!(clocks, [Some(6 + 6); 3]);
}

#[test]
fn food_does_not_rot_in_front_of_a_head() {
    assert_eq!(rotting("0...*.", "> > > >").eaten(), 1);
}

#[test]
fn rot_that_would_cut_the_board_leaves_no_wall() {
    let game = rotting("0..... ...... ...... #####*", ">");
    let cell = Cell::new(5, 3);
    assert!(game.events().contains(&Event::Rotted { cell }));
    assert_ne!(game.occupant(cell), Occupant::Wall);
}

#[test]
fn three_carried_pay_six_at_the_nest() {
    let mut game = after(twisted(Twist::Bank), "0***N.", "> > >");
    assert_eq!((game.snakes[0].score(), game.snakes[0].carried()), (0, 3));
    play(&mut game, ">");
    assert_eq!((game.snakes[0].score(), game.snakes[0].carried()), (6, 0));
}

#[test]
fn death_loses_what_is_carried() {
    let game = after(twisted(Twist::Bank), "0*N**#", "> > > > >");
    assert_eq!(causes(&game), [Some(Cause::Wall)]);
    assert_eq!(game.snakes[0].score(), 1);
}

#[test]
fn a_full_board_pays_out() {
    let picture = "0**N## ###### ###### ###### ###### ######";
    let game = after(twisted(Twist::Bank), picture, "> >");
    assert_eq!(game.outcome(), Some(Outcome::Won(0)));
    assert_eq!(game.snakes[0].score(), 3);
}
