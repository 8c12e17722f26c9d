//! Measures the autopilot under the rules of the published figures: a snake of length 1 on a random
//! cell, one uniform food, and a strict tail.
//!
//! ```text
//! cargo run --release -p snake-core --example autopilot -- --board 30x30 --games 100 --seed 1
//! ```

use std::error::Error;
use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};
use snake_core::{Autopilot, Cell, Difficulty, Direction, Game, Outcome, Rules, Size, Start};

/// Plays games on autopilot, and prints one line of JSON about the steps that they took.
#[derive(Parser)]
#[command(name = "autopilot")]
struct Arguments {
    /// The board as COLSxROWS, with even sides from 6 to 100
    #[arg(long, default_value = "30x30", value_parser = parse_board)]
    board: Size,
    /// How many games to play
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The seed of the first game; each further game takes the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

fn parse_board(text: &str) -> Result<Size, String> {
    let side = |digits: &str| digits.trim().parse::<u32>().ok();
    let (cols, rows) = text
        .split_once(['x', 'X', '×'])
        .and_then(|(cols, rows)| side(cols).zip(side(rows)))
        .ok_or("write the board as COLSxROWS, such as 30x30")?;
    let narrow = |side| u8::try_from(side).unwrap_or(u8::MAX);
    let size = Size::new(narrow(cols), narrow(rows)).map_err(|error| error.to_string())?;
    if cols % 2 == 1 || rows % 2 == 1 {
        return Err("the autopilot needs both sides to be even".into());
    }
    Ok(size)
}

fn main() -> ExitCode {
    match measure(&Arguments::parse()) {
        Ok(0) => ExitCode::SUCCESS,
        Ok(_) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Plays and reports every game, and returns how many were lost.
fn measure(&Arguments { board, games, seed }: &Arguments) -> Result<u32, Box<dyn Error>> {
    let mut progress = io::stderr();
    // A terminal shows one line that changes, and a log keeps them all.
    let line_end = if progress.is_terminal() { '\r' } else { '\n' };
    let mut timings = Timings::new();
    let (mut steps, mut lost) = (Vec::new(), 0);
    for played in 1..=games {
        let mut game = deal(board, seed.wrapping_add(u64::from(played - 1)))?;
        play(&mut game, &mut timings)?;
        lost += u32::from(game.outcome() != Some(Outcome::Won(0)));
        steps.push(f64::from(game.steps()));
        let last = game.steps();
        write!(
            progress,
            "game {played}/{games}: {last:>7} steps, {lost} lost{line_end}"
        )?;
    }
    writeln!(
        progress,
        "planning per step: mean {:.1} µs, p99 {} µs, longest {} µs",
        timings.total.as_secs_f64() * 1e6 / steps.iter().sum::<f64>(),
        timings.p99_micros(),
        timings.longest.as_micros(),
    )?;
    let (mean, sd) = mean_and_sd(&steps);
    writeln!(
        io::stdout(),
        r#"{{"board":"{}x{}","seed":{seed},"games":{games},"lost":{lost},"mean_steps":{mean:.1},"sd":{sd:.1}}}"#,
        board.cols(),
        board.rows(),
    )?;
    Ok(lost)
}

fn deal(board: Size, seed: u64) -> Result<Game, Box<dyn Error>> {
    let mut dice = Xoshiro128PlusPlus::seed_from_u64(seed);
    let mut below = |side: u8| (dice.next_u32() % u32::from(side)) as u8;
    let head = Cell::new(below(board.cols()), below(board.rows()));
    let rules = Rules::new(board, Difficulty::Normal.pace())
        .with_start(Start::new(head, Direction::Right, 1))?
        .with_strict_tail(true)?;
    Ok(Game::new(rules, seed))
}

fn play(game: &mut Game, timings: &mut Timings) -> Result<(), Box<dyn Error>> {
    let mut autopilot = Autopilot::new(game).ok_or("the autopilot declined the game")?;
    // Even a fixed cycle is done by then, so a game that goes on counts as lost.
    let step_limit = game.rules().size().area().pow(2);
    while game.outcome().is_none() && (game.steps() as usize) < step_limit {
        let started = Instant::now();
        let direction = autopilot.steer(game);
        timings.record(started.elapsed());
        game.turn(0, direction);
        game.step();
    }
    Ok(())
}

/// The mean and the sample standard deviation, which is 0 for a single value.
fn mean_and_sd(values: &[f64]) -> (f64, f64) {
    let count = values.len() as f64;
    let mean = values.iter().sum::<f64>() / count;
    let squares: f64 = values.iter().map(|value| (value - mean).powi(2)).sum();
    (mean, (squares / (count - 1.0).max(1.0)).sqrt())
}

/// How long the calls of `steer` took, in the same memory however many there are.
struct Timings {
    /// The number of calls for each whole number of microseconds.
    counts: Vec<u64>,
    total: Duration,
    longest: Duration,
}

impl Timings {
    /// Slower calls are counted as this many microseconds.
    const SLOWEST: usize = 100_000;

    fn new() -> Self {
        Self {
            counts: vec![0; Self::SLOWEST + 1],
            total: Duration::ZERO,
            longest: Duration::ZERO,
        }
    }

    fn record(&mut self, time: Duration) {
        self.counts[(time.as_micros() as usize).min(Self::SLOWEST)] += 1;
        self.total += time;
        self.longest = self.longest.max(time);
    }

    fn p99_micros(&self) -> usize {
        let calls: u64 = self.counts.iter().sum();
        let mut seen = 0;
        let reaches_p99 = |count: &u64| {
            seen += count;
            seen * 100 >= calls * 99
        };
        self.counts
            .iter()
            .position(reaches_p99)
            .unwrap_or(Self::SLOWEST)
    }
}
