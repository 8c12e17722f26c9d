//! The cost of a step on 100×100 under each twist, while the bot grows a snake.

use std::hint::black_box;
use std::process::ExitCode;
use std::time::{Duration, Instant};

use snake_core::{Bot, Difficulty, Game, Replay, Rules, RulesError, Size, Twist};

const LONG: usize = 500;
/// The steps at each end of a game that stand for a short and for a long snake.
const WINDOW: usize = 1000;
/// The least of this many times is a step's own, without the machine's other work.
const REPEATS: usize = 5;
const TARGET_RATIO: f64 = 1.5;
const TARGET_SLOWEST: Duration = Duration::from_millis(1);

/// The first game in which the bot gets that long.
fn long_game(rules: Rules) -> Option<Replay> {
    (1..=20).find_map(|seed| {
        let (mut game, mut replay) = (Game::new(rules, seed), Replay::new(rules, seed));
        let mut bot = Bot::new();
        while game.snakes()[0].length() < LONG {
            game.turn(0, bot.steer(&game, 0));
            game.step();
            replay.record(&game);
            if game.outcome().is_some() {
                return None;
            }
        }
        Some(replay)
    })
}

fn step_times(replay: &Replay) -> Vec<Duration> {
    let mut times = vec![Duration::MAX; replay.steps() as usize];
    for _ in 0..REPEATS {
        let mut game = replay.deal();
        for time in &mut times {
            let started = Instant::now();
            black_box(replay.advance(&mut game));
            *time = started.elapsed().min(*time);
        }
    }
    times
}

fn median(times: &[Duration]) -> Duration {
    let mut times = times.to_vec();
    times.sort();
    times[times.len() / 2]
}

fn main() -> Result<ExitCode, RulesError> {
    let plain = Rules::new(Size::new(100, 100)?, Difficulty::Hell.pace());
    let mut is_met = true;
    println!("twist     short snake  length {LONG}  ratio  slowest step");
    for &twist in Twist::ALL {
        let Some(replay) = long_game(plain.with_twists([twist].into_iter().collect())?) else {
            println!("{:<9} the bot never reached that length", twist.id());
            is_met = false;
            continue;
        };
        let times = step_times(&replay);
        let (short, long) = (
            median(&times[..WINDOW]),
            median(&times[times.len() - WINDOW..]),
        );
        let ratio = long.div_duration_f64(short);
        let slowest = times.into_iter().max().unwrap_or_default();
        println!(
            "{:<9} {short:>11.1?} {long:>11.1?} {ratio:>6.2} {slowest:>13.1?}",
            twist.id()
        );
        is_met &= slowest < TARGET_SLOWEST && (ratio <= TARGET_RATIO || twist == Twist::Lasso);
    }
    println!(
        "targets: a ratio of at most {TARGET_RATIO} except with lasso, every step under {TARGET_SLOWEST:?}"
    );
    Ok(if is_met {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}
