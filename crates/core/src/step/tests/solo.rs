use super::picture::{after, assert_snakes, board, causes, plain, play};
use crate::Direction::{Down, Left, Right, Up};
use crate::{Cause, Cell, Direction, Event, Outcome};

const RING: &str = "
    .>v...
    .0<...";

#[test]
fn the_body_follows_the_head() {
    let game = after(plain(), ">>0..*", "> v");
    assert_snakes(
        &game,
        "
        ..>v..
        ...0..",
    );
}

#[test]
fn food_scores_and_grows_in_the_same_step() {
    let game = after(plain(), ">>0*..", ">");
    assert_snakes(&game, ">>>0..");
    assert_eq!(game.snakes[0].score(), 1);
    assert_eq!(
        game.events,
        [
            Event::Moved,
            Event::Ate {
                player: 0,
                cell: Cell::new(3, 0)
            }
        ]
    );
    assert_eq!(game.foods.len(), 1);
}

#[test]
fn the_fifth_food_is_a_level() {
    let mut game = after(plain(), "0*****", "> > > >");
    assert_eq!(game.level(), 1);
    assert!(game.step().contains(&Event::Levelled(2)));
}

#[test]
fn the_edge_kills_and_the_snake_stays_where_it_stood() {
    let game = after(plain(), "*..>>0", "> v");
    assert_snakes(&game, "...>>0");
    assert_eq!(causes(&game), [Some(Cause::Wall)]);
    assert_eq!((game.outcome(), game.steps()), (Some(Outcome::Lost), 1));
}

#[test]
fn the_body_kills_and_the_cell_is_kept() {
    let game = after(
        plain(),
        "
        >>v...
        .0<..*",
        "^",
    );
    assert_eq!(causes(&game), [Some(Cause::Itself)]);
    assert_eq!(
        game.snakes[0].death().unwrap().cell(),
        Some(Cell::new(1, 0))
    );
}

#[test]
fn the_head_may_follow_directly_behind_the_tail() {
    let game = after(plain(), RING, "^");
    assert_snakes(
        &game,
        "
        .0v...
        .^<...",
    );
    assert_eq!(causes(&game), [None]);
}

#[test]
fn a_strict_tail_kills() {
    let game = after(plain().with_strict_tail(true).unwrap(), RING, "^");
    assert_eq!(causes(&game), [Some(Cause::Itself)]);
}

#[test]
fn food_takes_the_last_free_cell_and_eating_it_wins() {
    let mut game = after(
        plain(),
        "
        >>>>>v
        v<<<<<
        >>>>>v
        v<<<<<
        >>>>>v
        .*0<<<",
        "<",
    );
    assert_eq!(game.foods[0].cell(), Cell::new(0, 5));
    assert_eq!(game.outcome(), None);
    play(&mut game, "<");
    assert_eq!(game.outcome(), Some(Outcome::Won(0)));
}

#[test]
fn two_turns_within_a_step_are_both_taken() {
    let mut game = after(
        plain(),
        "
        .....*
        >>0...",
        ">",
    );
    assert!(game.turn(0, Up) && game.turn(0, Left));
    game.step();
    game.step();
    assert_snakes(
        &game,
        "
        ..0<..
        ...^..",
    );
}

#[test]
fn a_turn_back_or_straight_on_is_dropped() {
    for picture in [">>0..*", "0....*"] {
        let mut game = after(plain(), picture, ">");
        assert!(!game.turn(0, Left) && !game.turn(0, Right));
    }
}

#[test]
fn mashed_keys_are_over_within_two_steps() {
    let mut game = after(plain(), ">>0...", ">");
    let mash = [Down, Left, Up, Right].repeat(5);
    assert_eq!(
        mash.into_iter()
            .filter(|&direction| game.turn(0, direction))
            .count(),
        2
    );
}

#[test]
fn a_new_game_waits_for_any_direction_but_its_neck() {
    for direction in Direction::ALL {
        let mut game = board(plain(), ">>0..*");
        assert!(game.awaits_direction());
        game.turn(0, direction);
        assert_eq!(game.awaits_direction(), direction == Left);
        assert!(
            board(plain(), "..0..*").turn(0, direction),
            "a lone head has no neck"
        );
    }
}
