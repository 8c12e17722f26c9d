//! How drawn boards and sprints play, and what can be wrong with a drawing.
#![cfg(test)]

use snake_core::{
    Bot, Cell, Challenge, Difficulty, Direction, Drawing, Fault, Game, Goal, Lock, Occupant,
    Outcome, Playback, Replay, Rules, RulesError, Sheet, Size, Tile, Twist,
};

/// `rows` are six cells wide. Those left out at the bottom are empty.
fn sheet(fields: &str, rows: &str) -> Sheet {
    let rows: Vec<&str> = rows
        .split_whitespace()
        .chain(["......"; 6])
        .take(6)
        .collect();
    format!("{}\n{}", fields.replace("; ", "\n"), rows.join("\n"))
        .parse()
        .unwrap()
}

/// The game after the sheet's run.
fn after(fields: &str, rows: &str) -> Game {
    let Sheet { drawing, run, .. } = sheet(fields, rows);
    let replay = Challenge::new(drawing).unwrap().play(&run);
    Playback::new(Replay::decode(&replay.encode()).unwrap())
        .last()
        .clone()
}

fn foods(game: &Game) -> Vec<(u8, u8)> {
    game.foods()
        .iter()
        .map(|food| (food.cell().x(), food.cell().y()))
        .collect()
}

const WON: Option<Outcome> = Some(Outcome::Won(0));

#[test]
fn each_goal_wins_when_it_is_reached_and_not_before() {
    for (goal, steps) in [("all", 4), ("score 2", 2), ("foods 1", 1), ("exit", 3)] {
        let after = |steps| after(&format!("goal: {goal}; run: U1 R{steps}"), ".**E*. ^.....");
        assert_eq!(after(steps).outcome(), WON, "{goal}");
        assert_eq!(after(5).steps(), steps + 1, "{goal}");
    }
}

#[test]
fn a_snake_lies_behind_its_head_and_grows_to_its_length() {
    let length =
        |run| after(&format!("length: 5; run: {run}"), "#.>... *.....").snakes()[0].length();
    assert_eq!(["", "R1", "R3 D2"].map(length), [2, 3, 5]);
}

#[test]
fn ordered_food_appears_in_turn_once_its_cell_is_free() {
    let after = |run| after(&format!("run: {run}"), ".>2114");
    assert_eq!(foods(&after("R2")), [(4, 0)]);
    assert_eq!(foods(&after("R3")), [], "the tail is still on it");
    let game = after("R3 D3");
    assert_eq!((foods(&game), game.outcome()), (vec![(2, 0)], None));
    assert_eq!(
        game.food_to_come().collect::<Vec<_>>(),
        [(Cell::new(5, 0), Some(4))]
    );
}

#[test]
fn a_portal_stays_and_works_both_ways() {
    let head =
        |run| after(&format!("length: 1; run: {run}"), ">@...* ...... ...@..").snakes()[0].head();
    assert_eq!(head("R1"), Cell::new(3, 2));
    assert_eq!(head("R2 D1 L1 U1"), Cell::new(1, 0));
}

#[test]
fn a_box_is_a_door_that_only_its_key_opens() {
    let after = |run| after(&format!("goal: exit; run: {run}"), ">a.AE. b..B..");
    assert_eq!(after("R4").outcome(), WON);
    assert_eq!(after("R2 D1 R1").outcome(), Some(Outcome::Lost));
}

#[test]
fn a_broken_crate_goes_back_to_where_it_was_drawn() {
    let after = |run| {
        after(
            &format!("length: 1; run: {run}"),
            "...... ..>X.. ...... ...x..",
        )
    };
    assert_eq!(foods(&after("R2")), [(3, 3)]);
    assert_eq!(
        after("R2").foods()[0].lock(),
        Some(Lock::Crate(Cell::new(3, 1)))
    );
    assert_eq!(after("R2 U1 L1 D3").outcome(), WON);
}

#[test]
fn the_golden_apple_is_no_food_and_need_not_be_taken() {
    let [taken, left] = ["R2", "D1 R2 U1"].map(|run| after(&format!("run: {run}"), "..>$*."));
    assert_eq!(
        (taken.golden_apple(), taken.eaten(), taken.outcome()),
        (None, 1, WON)
    );
    assert_eq!(
        (left.golden_apple(), left.outcome()),
        (Some(Cell::new(3, 0)), WON)
    );
}

#[test]
fn a_goal_that_can_no_longer_be_reached_ends_the_game() {
    let rotted = after(
        "twists: rot; run: R1 D1 L1 U1 R1 D1 L1 U1 R1 D1 L1 U1",
        "..>... ...... ...... ...... ...... .....*",
    );
    let starved = after("goal: score 2; run: R1", "..>*..");
    for game in [rotted, starved] {
        assert!(game.snakes()[0].is_alive());
        assert_eq!(game.outcome(), Some(Outcome::Lost));
    }
    assert_eq!(after("goal: score 3; run: R3", ">**N..").outcome(), WON);
}

#[test]
fn dealt_food_is_never_sealed_off_or_in_a_dead_end() {
    for seed in 0..50 {
        let fields = format!("food: 5; seed: {seed}; goal: score 9");
        let game = after(&fields, "..>... ...... #.#### ###... ...... ......");
        assert!(foods(&game).iter().all(|&(_, y)| y < 2) && game.foods().len() == 5);
    }
}

#[test]
fn a_drawing_plays_with_any_twist_and_comes_back_from_its_link() {
    let board = "goal: score 12\nfood: 1\n..........\n..>..*..@.\n.1....#...\n..a.A.#.2.\n......#...\n.@..X..x..\n.......$..\n..........";
    for (&first, &second) in Twist::ALL
        .iter()
        .flat_map(|a| Twist::ALL.iter().map(move |b| (a, b)))
    {
        let mut drawing = board.parse::<Sheet>().unwrap().drawing;
        drawing.twists = [first, second].into_iter().collect();
        let challenge = Challenge::new(drawing).unwrap();
        let (mut game, mut bot) = (challenge.deal(), Bot::new());
        let mut replay = Replay::of(&game);
        for _ in 0..120 {
            game.turn(0, bot.steer(&game, 0));
            game.step();
            replay.record(&game);
            let mut loose = game.foods().iter().filter(|food| food.is_loose());
            assert!(loose.all(|food| game.occupant(food.cell()) == Occupant::Food));
        }
        assert!(game.eaten() > 0, "{first:?} {second:?}");
        assert_eq!(challenge.play(&replay.moves()), replay);
        let playback = Playback::new(Replay::decode(&replay.encode()).unwrap());
        assert_eq!(
            (playback.last().foods(), playback.last().outcome()),
            (game.foods(), game.outcome())
        );
    }
}

#[test]
fn faults_are_named() {
    let at = Cell::new;
    for (fields, rows, faults) in [
        ("", "......", vec![Fault::NoStart, Fault::NoFood]),
        ("goal: exit", ">*....", vec![Fault::NoExit]),
        (
            "",
            ">*<a.@",
            vec![
                Fault::Extra(at(2, 0)),
                Fault::Unpaired(at(3, 0)),
                Fault::Unpaired(at(5, 0)),
            ],
        ),
        ("", ">...#* .....#", vec![Fault::SealedOff(at(5, 0))]),
        (
            "",
            ">...Aa .....#",
            vec![Fault::SealedOff(at(4, 0)), Fault::SealedOff(at(5, 0))],
        ),
        ("", ">...A* a....#", vec![]),
        ("", ">@#@.* ..#... ..####", vec![]),
        ("twists: wrap", ">...#* .....#", vec![]),
        ("twists: drill", ">...#* .....#", vec![]),
    ] {
        assert_eq!(
            sheet(fields, rows).drawing.faults(),
            faults,
            "{fields} {rows}"
        );
    }
    let mut crowded = Drawing::new(Size::MEDIUM);
    Size::MEDIUM
        .cells()
        .take(201)
        .for_each(|cell| crowded.set(cell, Tile::Food));
    assert_eq!(crowded.faults(), [Fault::TooManyThings]);
}

#[test]
fn a_sprint_keeps_its_pace_and_takes_steps_times_that_pace() {
    let rules = Rules::new(Size::MEDIUM, Difficulty::Hard.pace())
        .with_goal(Some(Goal::Foods(25)))
        .unwrap();
    let (mut game, mut replay, mut bot) = (Game::new(rules, 1), Replay::new(rules, 1), Bot::new());
    while game.outcome().is_none() {
        let direction: Direction = bot.steer(&game, 0);
        game.turn(0, direction);
        game.step();
        replay.record(&game);
    }
    assert_eq!((game.outcome(), game.eaten(), game.level()), (WON, 25, 1));
    let playback = Playback::new(Replay::decode(&replay.encode()).unwrap());
    assert_eq!(playback.duration_ms(), game.steps() * 200);
    assert_eq!(Rules::from_key(&rules.key()), Some(rules));
    assert_eq!(rules.with_players(2), Err(RulesError::SoloOnly));
}

#[test]
fn a_goal_that_no_play_can_reach_is_named_and_one_that_may_be_is_not() {
    for (fields, rows, is_hopeless) in [
        ("goal: score 10", ">*....", true),
        ("goal: score 10; food: 1", ">*....", false),
        ("goal: foods 2", ">*....", true),
        ("goal: score 3; twists: lasso", ">*....", false),
        ("goal: score 3; twists: bank", ">**N..", false),
        ("goal: score 4; twists: bank", ">**N..", true),
        ("goal: exit; twists: drill", ">*.#E. ...###", false),
        (
            "goal: exit; twists: drill",
            ">####E .##### .##### .##### .#####",
            true,
        ),
    ] {
        let faults = sheet(fields, rows).drawing.faults();
        assert_eq!(
            faults.contains(&Fault::OutOfReach),
            is_hopeless,
            "{fields}: {faults:?}"
        );
    }
}
