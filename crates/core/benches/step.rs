//! The cost of a step on 100×100 at length 9,000, against length 10.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::Instant;

use snake_core::{Cell, Difficulty, Direction, Game, Rules, RulesError, Size, Start};

const SIDE: u8 = 100;
/// Few enough that the short snake stays short.
const STEPS_PER_SAMPLE: u32 = 5000;
const SAMPLES: usize = 400;
const TARGET_RATIO: f64 = 1.5;

/// A cycle through every cell: along the rows, and back up the first column.
fn along_cycle(cell: Cell) -> Direction {
    match (cell.x(), cell.y()) {
        (0, 1..) => Direction::Up,
        (x, y) if y % 2 == 0 && x < SIDE - 1 => Direction::Right,
        (x, y) if y % 2 == 1 && (x > 1 || y == SIDE - 1) => Direction::Left,
        _ => Direction::Down,
    }
}

fn step(game: &mut Game) {
    game.turn(0, along_cycle(game.snakes()[0].head()));
    black_box(game.step());
}

fn grown_to(length: usize) -> Result<Game, RulesError> {
    let rules = Rules::new(Size::new(SIDE, SIDE)?, Difficulty::Hell.pace());
    let mut game = Game::new(
        rules.with_start(Start::new(Cell::new(0, 0), Direction::Right, 1))?,
        1,
    );
    while game.snakes()[0].length() < length {
        step(&mut game);
    }
    Ok(game)
}

fn nanoseconds_per_step(from: &Game) -> f64 {
    let mut game = from.clone();
    let started = Instant::now();
    (0..STEPS_PER_SAMPLE).for_each(|_| step(&mut game));
    started.elapsed().as_secs_f64() * 1e9 / f64::from(STEPS_PER_SAMPLE)
}

fn main() -> Result<ExitCode, RulesError> {
    let games = [grown_to(10)?, grown_to(9000)?];
    // Taking turns lets a busy machine slow both alike.
    let samples: Vec<[f64; 2]> = (0..SAMPLES)
        .map(|_| games.each_ref().map(nanoseconds_per_step))
        .collect();
    let [short, long] = [0, 1].map(|column| {
        let mut times: Vec<f64> = samples.iter().map(|sample| sample[column]).collect();
        times.sort_by(f64::total_cmp);
        times[SAMPLES / 2]
    });
    let ratio = long / short;
    println!("core step, 100×100: {short:.1} ns at length 10, {long:.1} ns at length 9,000");
    println!("ratio {ratio:.2} (target: at most {TARGET_RATIO})");
    Ok(if ratio <= TARGET_RATIO {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
