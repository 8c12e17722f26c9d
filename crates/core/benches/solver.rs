//! The solver on the puzzles that come with the game, against a bare step of the same games.

use std::error::Error;
use std::hint::black_box;
use std::time::{Duration, Instant};

use snake_core::{Challenge, Sheet, Solver};

const SLOWEST_ALLOWED: Duration = Duration::from_secs(1);
const REPLAYS: u32 = 200;

fn main() -> Result<(), Box<dyn Error>> {
    let (mut states, mut solving, mut slowest) = (0, Duration::ZERO, (Duration::ZERO, 0, 0));
    let (mut steps, mut stepping) = (0, Duration::ZERO);
    for number in 1..=40 {
        let file = format!(
            "{}/../../puzzles/{number:02}.txt",
            env!("CARGO_MANIFEST_DIR")
        );
        let sheet: Sheet = std::fs::read_to_string(file)?.parse()?;
        let puzzle = Challenge::new(sheet.drawing)?;

        let (mut solver, start) = (Solver::new(&puzzle.deal()), Instant::now());
        black_box(solver.finish());
        let took = start.elapsed();
        (states, solving) = (states + solver.states(), solving + took);
        slowest = slowest.max((took, number, solver.states()));

        let (replay, dealt, start) = (puzzle.play(&sheet.run), puzzle.deal(), Instant::now());
        for _ in 0..REPLAYS {
            let mut game = dealt.clone();
            (0..replay.steps()).for_each(|_| _ = black_box(replay.advance(&mut game)));
        }
        (steps, stepping) = (steps + REPLAYS * replay.steps(), stepping + start.elapsed());
    }

    let per_state = solving.as_secs_f64() / states as f64;
    let in_steps = per_state / (stepping.as_secs_f64() / f64::from(steps));
    println!(
        "{:.0} states a second, each costing {in_steps:.0} bare steps",
        1.0 / per_state
    );
    let (took, number, states) = slowest;
    println!("slowest: puzzle {number}, {states} states in {took:.1?} (limit {SLOWEST_ALLOWED:?})");
    if took > SLOWEST_ALLOWED {
        return Err("a puzzle takes too long to solve".into());
    }
    Ok(())
}
