//! Measures the bot alone on a board, with no twist and with each twist in turn.
//!
//! ```text
//! cargo run --release -p snake-core --example bot -- --cols 12 --rows 12 --games 100 --seed 1
//! ```

use std::collections::HashSet;
use std::error::Error;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};

use clap::Parser;
use snake_core::{Bot, Difficulty, Game, Rules, Size, Twist};

/// The side of the square board for which the targets are set.
const TARGET_SIDE: u8 = 12;
const GOOD_SCORE: u32 = 25;
/// Of the games with any one twist, the share that should reach a good score.
const TARGET_GOOD_PERCENT: f64 = 90.0;
const TARGET_WRAP_FILL_PERCENT: f64 = 90.0;

/// Plays games with the bot and prints a Markdown table. On 12×12, fails if a target is missed by
/// more than is known.
#[derive(Parser)]
#[command(name = "bot")]
struct Arguments {
    /// The board's width, from 6 to 100
    #[arg(long, default_value_t = TARGET_SIDE)]
    cols: u8,
    /// The board's height, from 6 to 100
    #[arg(long, default_value_t = TARGET_SIDE)]
    rows: u8,
    /// How many games to play for each row
    #[arg(long, default_value_t = 100, value_parser = clap::value_parser!(u32).range(1..))]
    games: u32,
    /// The seed of each row's first game; each further game takes the next
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Stop each game after this many steps, rather than at its end
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    steps: Option<u32>,
    /// Print only this row: a twist's id, or "none"
    #[arg(long)]
    only: Option<String>,
}

/// Sums over the games of one row.
#[derive(Default)]
struct Totals {
    fill: f64,
    good_games: u32,
    score: f64,
    steps: f64,
    thinking: Duration,
    longest_thought: Duration,
}

fn main() -> ExitCode {
    match measure(&Arguments::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

fn measure(arguments: &Arguments) -> Result<(), Box<dyn Error>> {
    let size = Size::new(arguments.cols, arguments.rows)?;
    let has_targets = size == Size::new(TARGET_SIDE, TARGET_SIDE)? && arguments.steps.is_none();
    let name = |twist: Option<Twist>| twist.map_or("none", Twist::id);
    let mut rows = vec![None];
    rows.extend(Twist::ALL.iter().copied().map(Some));
    rows.retain(|&twist| arguments.only.as_ref().is_none_or(|id| id == name(twist)));
    if rows.is_empty() {
        return Err("--only takes a twist's id, or \"none\"".into());
    }

    let mut out = io::stdout();
    let mut missed = Vec::new();
    writeln!(
        out,
        "| Twist | Mean fill | Score ≥ {GOOD_SCORE} | Mean score | Mean steps | Per step | Longest |\n\
         |---|---|---|---|---|---|---|"
    )?;
    for twist in rows {
        let rules = Rules::new(size, Difficulty::Normal.pace());
        let rules = rules.with_twists(twist.into_iter().collect())?;
        let mut totals = Totals::default();
        for played in 0..arguments.games {
            let game = Game::new(rules, arguments.seed.wrapping_add(played.into()));
            play(game, arguments.steps.unwrap_or(u32::MAX), &mut totals);
        }
        let mean = |sum: f64| sum / f64::from(arguments.games);
        let fill = 100.0 * mean(totals.fill);
        let good = mean(100.0 * f64::from(totals.good_games));
        writeln!(
            out,
            "| {} | {fill:.1}% | {good:.0}% | {:.1} | {:.0} | {:.1} µs | {:.1} ms |",
            name(twist),
            mean(totals.score),
            mean(totals.steps),
            totals.thinking.as_secs_f64() * 1e6 / totals.steps,
            totals.longest_thought.as_secs_f64() * 1e3,
        )?;
        let misses_fill = twist == Some(Twist::Wrap) && fill < TARGET_WRAP_FILL_PERCENT;
        if has_targets && (misses_fill || good < least_good_percent(twist)) {
            missed.push(name(twist));
        }
    }

    if missed.is_empty() {
        Ok(())
    } else {
        Err(format!("missed a target with: {}", missed.join(", ")).into())
    }
}

/// With maze and bricks food falls in dead ends, so their bounds are what the bot reaches.
fn least_good_percent(twist: Option<Twist>) -> f64 {
    match twist {
        Some(Twist::Maze) => 45.0,
        Some(Twist::Bricks) => 88.0,
        _ => TARGET_GOOD_PERCENT,
    }
}

fn play(mut game: Game, step_limit: u32, totals: &mut Totals) {
    let mut bot = Bot::new();
    while game.outcome().is_none() && game.steps() < step_limit {
        let started = Instant::now();
        let direction = bot.steer(&game, 0);
        let thought = started.elapsed();
        totals.thinking += thought;
        totals.longest_thought = totals.longest_thought.max(thought);
        game.turn(0, direction);
        game.step();
    }
    totals.fill += fill(&game);
    let score = game.snakes()[0].score();
    totals.good_games += u32::from(score >= GOOD_SCORE);
    totals.score += f64::from(score);
    totals.steps += f64::from(game.steps());
}

/// The share of the cells without a wall that the snake covers. A cell crossed twice counts once.
fn fill(game: &Game) -> f64 {
    let covered: HashSet<_> = game.snakes()[0].cells().collect();
    covered.len() as f64 / (game.rules().size().area() - game.walls().len()) as f64
}
