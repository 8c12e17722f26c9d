//! Starts `snake-server`, plays many rooms of four against it on loopback, and judges what it saw.
//! It reads the server's memory from Linux's `/proc`.

use std::error::Error;
use std::process::{ExitCode, Stdio};
use std::time::Duration;

use clap::Parser;
use futures_util::{SinkExt, StreamExt};
use snake_core::{Difficulty, Direction, Rules, Size};
use snake_online::{Hello, MatchStage, Memory, Profile, Round, ToClient, ToServer, VERSION};
use snake_protocol::Secret;
use tokio::io::{AsyncBufReadExt, BufReader};
use tokio::process::Command;
use tokio::time::{Instant, sleep_until, timeout_at};
use tokio_tungstenite::connect_async_with_config;
use tokio_tungstenite::tungstenite::Message;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

type Outcome<T> = Result<T, Box<dyn Error + Send + Sync>>;

/// The rooms open one after another over this time, and nothing is measured until they all play.
const OPENING: Duration = Duration::from_secs(8);
const WARM_UP: Duration = Duration::from_secs(12);
const LATE_MS: f64 = 10.0;
/// Each snake turns clockwise this often, and so circles in its own corner.
const STEPS_PER_TURN: u32 = 4;
/// What WebSocket adds to a short message, on the way down and on the way up.
const FRAME_BYTES: [usize; 2] = [2, 6];

#[derive(Parser)]
struct Arguments {
    /// The server's program
    server: String,
    #[arg(long, default_value_t = 500)]
    rooms: u32,
    #[arg(long, default_value_t = 20)]
    seconds: u64,
}

#[derive(Default)]
struct Tally {
    lateness_ms: Vec<f64>,
    steps: u32,
    lost: u32,
    bytes: usize,
}

#[tokio::main(flavor = "current_thread")]
async fn main() -> Outcome<ExitCode> {
    let Arguments {
        server,
        rooms,
        seconds,
    } = Arguments::parse();
    rlimit::increase_nofile_limit(u64::MAX)?;
    let state = tempfile::tempdir()?;
    let mut server = Command::new(server)
        .env("SNAKE_KEY_FILE", state.path().join("room-key"))
        .args([
            "--port=0",
            "--public-port=1",
            &format!("--max-online-rooms={rooms}"),
            &format!("--max-online-rooms-per-address={rooms}"),
            &format!("--max-failed-joins={}", 2 * rooms),
            &format!("--max-connections-per-address={}", 4 * rooms),
        ])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .kill_on_drop(true)
        .spawn()?;
    let mut banner = BufReader::new(server.stdout.take().ok_or("no output")?).lines();
    let first_line = banner
        .next_line()
        .await?
        .ok_or("the server did not start")?;
    let port: u16 = first_line
        .rsplit(':')
        .next()
        .unwrap_or_default()
        .trim_end_matches('/')
        .parse()?;

    let start = Instant::now();
    let timed = [
        start + WARM_UP,
        start + WARM_UP + Duration::from_secs(seconds),
    ];
    let seats = (0..rooms).flat_map(|room| (0..4).map(move |seat| (room, seat)));
    let players: Vec<_> = seats
        .map(|(room, seat)| {
            tokio::spawn(play(
                port,
                room,
                seat,
                start + OPENING * room / rooms,
                timed,
            ))
        })
        .collect();
    let mut total = Tally::default();
    for player in players {
        let tally = player.await??;
        total.lateness_ms.extend(tally.lateness_ms);
        (total.steps, total.lost) = (total.steps + tally.steps, total.lost + tally.lost);
        total.bytes = total.bytes.max(tally.bytes);
    }

    let status = std::fs::read_to_string(format!("/proc/{}/status", server.id().unwrap_or(0)))?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))
        .ok_or("no peak")?;
    total.lateness_ms.sort_by(f64::total_cmp);
    let p99 = total
        .lateness_ms
        .get(total.lateness_ms.len() * 99 / 100)
        .ok_or("no steps")?;
    let rows = [
        ("ms late, p99 of the steps", *p99, LATE_MS),
        (
            "MB at the peak",
            peak.trim_end_matches("kB").trim().parse::<f64>()? * 1.024e-3,
            150.0,
        ),
        ("steps or turns lost", total.lost.into(), 1.0),
        (
            "bytes a second for the busiest player, both ways",
            total.bytes as f64 / seconds as f64,
            1000.0,
        ),
    ];
    println!(
        "{rooms} rooms of four at Fast, {} steps heard in {seconds} s",
        total.steps
    );
    for (label, value, limit) in rows {
        let verdict = if value < limit { "met" } else { "missed" };
        println!("{value:>8.1} {label} (target: under {limit}, {verdict})");
    }
    let has_failed = rows.iter().any(|(_, value, limit)| value >= limit);
    Ok(ExitCode::from(u8::from(has_failed)))
}

fn secret(number: u32) -> Secret {
    u128::from(number).to_le_bytes().into()
}

/// One player, who tallies what happens between the two `timed` moments.
async fn play(
    port: u16,
    room: u32,
    seat: u32,
    arrival: Instant,
    timed: [Instant; 2],
) -> Outcome<Tally> {
    sleep_until(arrival).await;
    let url = format!(
        "ws://127.0.0.1:{port}/ws/play/{}",
        secret(4 * room).room_code()
    );
    let config = WebSocketConfig::default().read_buffer_size(1024);
    let (mut socket, _) = connect_async_with_config(url, Some(config), true).await?;
    let clock = || arrival.elapsed().as_secs_f64() * 1000.0;
    let memory = Some(Memory::of_new_room(Rules::new(
        Size::MEDIUM,
        Difficulty::Brisk.pace(),
    )));
    let hello = Hello {
        version: VERSION,
        secret: secret(4 * room + seat),
        sent: clock(),
        profile: Profile::default(),
        memory,
        is_new_room: false,
    };
    let id = (&hello.secret).into();

    let (mut outgoing, mut tally) = (vec![ToServer::Hello(hello.into())], Tally::default());
    let (mut round, mut number, mut snake, mut unanswered) = (None, 0, 0, 0);
    let (mut ping_at, mut offset) = (arrival, f64::NEG_INFINITY);
    while Instant::now() < timed[1] {
        let is_timed = Instant::now() >= timed[0];
        if Instant::now() >= ping_at {
            ping_at += Duration::from_secs(1);
            outgoing.push(ToServer::Ping(clock().floor()));
        }
        for message in outgoing.drain(..) {
            let text = serde_json::to_string(&message)?;
            tally.bytes += usize::from(is_timed) * (text.len() + FRAME_BYTES[1]);
            socket.send(Message::text(text)).await?;
        }
        let Ok(next) = timeout_at(ping_at, socket.next()).await else {
            continue;
        };
        let text = next.ok_or("closed")??.into_text()?;
        tally.bytes += usize::from(is_timed) * (text.len() + FRAME_BYTES[0]);
        match (serde_json::from_str(&text)?, &mut round) {
            // The quickest pong gives the server's clock, to within its rounding and the way back.
            (ToClient::Pong(_, server_time), _) => offset = offset.max(server_time - clock()),
            (ToClient::Roster(it), _)
                if it.members.len() == 4
                    && matches!(it.stage, MatchStage::Lobby | MatchStage::Decided) =>
            {
                outgoing.push(ToServer::Start);
            }
            (ToClient::Deal(deal), _) => {
                (round, number) = (Round::of(&deal).map(|it| it.0), deal.roster.round);
                (snake, unanswered) = (deal.roster.snake_of(&id).ok_or("no seat")?, 0);
            }
            (ToClient::Turn(turn), Some(round)) => {
                unanswered -= u32::from(turn.snake == snake && !turn.by_bot);
                round.add(turn);
            }
            (ToClient::Dropped { .. }, Some(round)) => {
                tally.lost += u32::from(round.game().outcome().is_none())
            }
            (ToClient::Step(step), Some(round)) => {
                tally
                    .lateness_ms
                    .extend(is_timed.then(|| clock() + offset - round.due_at));
                round.step();
                tally.steps += u32::from(is_timed);
                tally.lost += u32::from(round.game().steps() != step);
                if step.is_multiple_of(STEPS_PER_TURN) {
                    tally.lost += unanswered;
                    let way = (round.game().snakes()[snake].heading() as usize + 1)
                        % Direction::ALL.len();
                    outgoing.push(ToServer::Turn {
                        round: number,
                        step,
                        way: way as u8,
                    });
                    unanswered = 1;
                }
            }
            _ => {}
        }
    }
    Ok(tally)
}
