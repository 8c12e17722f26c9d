use super::picture::{after, assert_snakes, board, causes, plain, play, twisted};
use crate::{Cause, Cell, Direction, Event, Occupant, Twist};

#[test]
fn wrap_leads_to_the_opposite_edge() {
    assert_snakes(&after(twisted(Twist::Wrap), "..*>>0", ">"), "0...>>");
    let game = after(twisted(Twist::Wrap), ">>0..*", "^");
    assert_eq!(game.snakes[0].head(), Cell::new(2, 5));
}

#[test]
fn a_wall_cell_kills() {
    assert_eq!(causes(&after(plain(), ">>0#.*", ">")), [Some(Cause::Wall)]);
}

#[test]
fn every_second_food_adds_a_brick() {
    let mut game = board(twisted(Twist::Bricks), "0****.");
    let walls = [(); 4].map(|()| {
        play(&mut game, ">");
        game.walls.len()
    });
    assert_eq!(walls, [0, 1, 1, 2]);
}

#[test]
fn no_brick_is_added_where_each_would_be_too_near_or_cut_the_board() {
    let game = after(
        twisted(Twist::Bricks),
        "
        0**...
        #####.
        #####.
        #####.
        #####.
        *.....",
        "> >",
    );
    assert_eq!((game.eaten(), game.walls.len()), (2, 20));
}

#[test]
fn a_portal_puts_the_head_on_its_twin() {
    let mut game = board(
        twisted(Twist::Portals),
        "
        >>0@..
        ......
        .@....",
    );
    play(&mut game, "> >");
    let cells: Vec<Cell> = game.snakes[0].cells().collect();
    assert_eq!(
        cells[..3],
        [Cell::new(2, 2), Cell::new(1, 2), Cell::new(2, 0)]
    );
    assert_eq!(game.occupant(Cell::new(3, 0)), Occupant::Free);
}

#[test]
fn two_heads_through_both_ends_both_score() {
    let game = after(
        twisted(Twist::Portals),
        "
        >0@...
        >1@...",
        ">>",
    );
    let ends: Vec<_> = game
        .snakes
        .iter()
        .map(|snake| (snake.head(), snake.score()))
        .collect();
    assert_eq!(ends, [(Cell::new(2, 1), 1), (Cell::new(2, 0), 1)]);
}

#[test]
fn the_last_food_is_single() {
    let game = after(
        twisted(Twist::Portals),
        "
        >>>>>v
        v<<<<<
        >>>>>v
        v<<<<<
        >>>>>v
        @@0<<<",
        "<",
    );
    assert_eq!(
        (game.foods[0].cell(), game.foods[0].twin()),
        (Cell::new(1, 5), None)
    );
}

#[test]
fn the_fifth_food_shows_a_bonus_for_half_the_two_sides() {
    let mut game = after(twisted(Twist::Bonus), "0*****", "> > > >");
    assert_eq!(game.bonus(), None);
    play(&mut game, ">");
    assert_eq!(game.bonus().unwrap().steps_left(), 6);
}

#[test]
fn a_bonus_is_worth_less_later_and_does_not_grow_the_snake() {
    let early = after(twisted(Twist::Bonus), ">0$..*", ">");
    let late = after(twisted(Twist::Bonus), "*>0.$.", "v > > ^");
    assert_eq!((early.snakes[0].score(), late.snakes[0].score()), (2, 1));
    assert_eq!((early.snakes[0].length(), early.eaten()), (2, 0));
}

#[test]
fn a_bonus_expires() {
    let mut game = after(twisted(Twist::Bonus), ">0..$*", "v > ^ < v");
    assert_eq!(game.bonus().unwrap().steps_left(), 1);
    play(&mut game, ">");
    assert_eq!(
        (game.bonus(), game.occupant(Cell::new(4, 0))),
        (None, Occupant::Free)
    );
}

#[test]
fn food_displaces_the_bonus_from_the_last_cell() {
    let game = after(
        twisted(Twist::Bonus),
        "
        >>>>>v
        v<<<<<
        >>>>>v
        v<<<<<
        >>>>>v
        $*0<<<",
        "<",
    );
    assert_eq!(
        (game.bonus(), game.foods[0].cell()),
        (None, Cell::new(0, 5))
    );
}

#[test]
fn zen_waits_without_counting_a_step() {
    let mut game = after(twisted(Twist::Zen), "*.>>0.", "> >");
    assert_eq!((&game.events[..], game.steps()), (&[Event::Waited][..], 1));
    assert!(game.awaits_direction() && !game.turn(0, Direction::Left));
    play(&mut game, "^ v");
    assert_snakes(
        &game,
        "
        ....>v
        .....0",
    );
}

#[test]
fn zen_ends_when_no_direction_is_safe() {
    let game = after(
        twisted(Twist::Zen),
        "
        0<...*
        >^....
        ^.....",
        "<",
    );
    assert_eq!(causes(&game), [Some(Cause::Wall)]);
}
