//! The rules that are particular to a puzzle, and the solver against plain trial of every move.
#![cfg(test)]

use snake_core::{
    Challenge, Direction, Fault, Finding, Game, Outcome, Playback, Replay, Sheet, Solver, Twist,
};

fn sheet(fields: &str, rows: &str) -> Sheet {
    format!("pace: turns\n{fields}\n{}", rows.replace(' ', "\n"))
        .parse()
        .unwrap()
}

fn puzzle(fields: &str, rows: &str) -> Challenge {
    Challenge::new(sheet(fields, rows).drawing).unwrap()
}

fn wins_within(game: &Game, moves: usize) -> bool {
    let is_good = |way| {
        let mut next = game.clone();
        next.turn(0, way);
        next.step();
        wins_within(&next, moves - 1)
    };
    game.outcome() == Some(Outcome::Won(0)) || moves > 0 && game.ways_out(0).any(is_good)
}

#[test]
fn the_solver_agrees_with_trying_every_move_under_each_rule() {
    for (fields, rows) in [
        ("length: 5", "..*... .#.#.. .^.*.. .#.... ....E. ......"),
        ("", "..a#.. .2.A.. .>.#.. ...#1. ...#.. ...#.."),
        ("", ".@.#.. ...#*. ..>#.. ...#@. ...#.E *..#.."),
        ("", "...... ..w... ..>W.. ...... ...... ......"),
        (
            "twists: flip, drill",
            "*..#.. ...#*. ..>#.. ...#.. ...#.E ...#..",
        ),
        (
            "twists: wrap, lace",
            "*..#.. ...#*. ..>#.. ...#.. ...#.E ...#..",
        ),
    ] {
        let puzzle = puzzle(fields, rows);
        let Finding::Win(moves) = Solver::new(&puzzle.deal()).finish() else {
            panic!("{rows}")
        };
        assert_eq!(
            Playback::new(puzzle.play(&moves)).last().outcome(),
            Some(Outcome::Won(0))
        );
        assert!(!wins_within(&puzzle.deal(), moves.len() - 1), "{rows}");
    }
}

#[test]
fn two_dead_ends_have_no_win() {
    let puzzle = puzzle("", "*#..#* .#..#. ...... ..>... ...... ......");
    assert_eq!(Solver::new(&puzzle.deal()).finish(), Finding::NoWin);
}

#[test]
fn the_exit_is_floor_until_all_is_eaten() {
    let puzzle = puzzle("goal: score 1", "..>E*. ...... ...... ...... ...... ......");
    let outcome = |moves: &[Direction]| Playback::new(puzzle.play(moves)).last().outcome();
    let moves = [
        Direction::Right,
        Direction::Right,
        Direction::Down,
        Direction::Left,
        Direction::Up,
    ];
    assert_eq!(
        (outcome(&moves[..4]), outcome(&moves)),
        (None, Some(Outcome::Won(0)))
    );
}

#[test]
fn a_puzzle_keeps_its_text_and_its_link_and_takes_no_chance() {
    let rows = "..>.*. ...... ...... ...... ...... ......";
    let written = sheet("idea: Go right.", rows);
    assert_eq!(
        written
            .to_string()
            .to_uppercase()
            .parse::<Sheet>()
            .unwrap()
            .drawing,
        written.drawing
    );
    assert_eq!(written.to_string().parse(), Ok(written));
    let blank = puzzle("", rows).play(&[]);
    assert!(Replay::decode(&blank.encode()).is_ok_and(|it| it == blank && it.rules().is_puzzle()));
    assert_eq!(
        sheet("food: 1", rows).drawing.faults(),
        [Fault::DealtInPuzzle]
    );
    assert_eq!(
        sheet("twists: rot", rows).drawing.faults(),
        [Fault::TwistInPuzzle(Twist::Rot)]
    );
}
