use super::picture::{after, assert_snakes, board, causes, plain, play};
use crate::Cause::{OtherSnake, Wall};
use crate::{Cell, Occupant, Outcome, Scoreboard};

#[test]
fn heads_that_enter_one_cell_draw() {
    let game = after(plain(), ">0*1<.", "><");
    assert_eq!(causes(&game), [Some(OtherSnake); 2]);
    assert_eq!((game.outcome(), game.eaten()), (Some(Outcome::Draw), 0));
}

#[test]
fn lone_heads_cannot_swap_cells() {
    assert_eq!(
        causes(&after(plain(), "*.01..", "><")),
        [Some(OtherSnake); 2]
    );
}

#[test]
fn a_head_may_follow_another_tail() {
    assert_snakes(&after(plain(), ">0>1.*", ">>"), ".>0>1.");
}

#[test]
fn the_tail_of_a_growing_snake_stays() {
    let game = after(plain(), ">0>1*.", ">>");
    assert_eq!(causes(&game), [Some(OtherSnake), None]);
    assert_eq!(game.outcome(), Some(Outcome::Won(1)));
}

#[test]
fn the_tail_of_a_dying_snake_counts_as_moved() {
    assert_eq!(causes(&after(plain(), "*.>0>1", ">>")), [None, Some(Wall)]);
}

#[test]
fn a_dead_snake_leaves_the_board() {
    let game = after(
        plain(),
        "
        ....>0
        >1....
        >2...*",
        ">>>",
    );
    assert_eq!(game.occupant(Cell::new(5, 0)), Occupant::Free);
    assert_eq!(game.outcome(), None);
}

#[test]
fn the_longest_takes_a_round_that_runs_out_of_steps() {
    for (second_row, outcome) in [(">>1...", Outcome::Won(1)), (">1....", Outcome::Draw)] {
        let mut game = board(plain(), &format!(">0...* {second_row}"));
        game.steps = 2998;
        play(&mut game, ">>");
        assert_eq!(game.outcome(), None);
        play(&mut game, ">>");
        assert_eq!(game.outcome(), Some(outcome));
    }
}

#[test]
fn the_longest_takes_a_full_board() {
    let game = after(
        plain(),
        "
        >>>>>v
        v<<<<<
        >>>>>v
        *0<<<<
        v<<<<<
        >>>>1*",
        "<>",
    );
    assert_eq!(
        (causes(&game), game.outcome()),
        (vec![None, None], Some(Outcome::Won(0)))
    );
}

#[test]
fn three_rounds_take_the_match() {
    let mut scoreboard = Scoreboard::default();
    for outcome in [
        Outcome::Won(1),
        Outcome::Draw,
        Outcome::Won(0),
        Outcome::Won(1),
    ] {
        scoreboard.count(outcome);
    }
    assert_eq!(scoreboard.champion(), None);
    scoreboard.count(Outcome::Won(1));
    assert_eq!(
        (scoreboard.champion(), scoreboard.wins()),
        (Some(1), [1, 3, 0, 0])
    );
}
