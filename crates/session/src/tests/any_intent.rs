//! Random intents, reloads and crashes in two tabs, which share a server.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};
use snake_core::{Cell, Difficulty, Direction};
use snake_online::ToServer;
use snake_protocol::{CloseReason, Secret};

use super::browser::{Browser, Tab};
use super::online::Server;
use crate::choice::Choice;
use crate::editor::{Edit, Tool};
use crate::kind::Mode;
use crate::setup::{Controller, Seat};
use crate::store::RunId;
use crate::{Control, Host, Intent, Network, Phase, Source};

const SEEDS: u64 = 300;
const ACTIONS: u32 = 600;
/// The records remember twenty recent scores, and each run must still be among them.
const MOST_RUNS: usize = 20;
const ADDRESSES: [&str; 6] = [
    "board=6x6",
    "board=6x6&food=5",
    "board=8x8&twists=zen,portals",
    "board=6x6&seed=3",
    "board=8x8&players=1&bots=2",
    "board=6x6&autopilot=on&length=12",
];
const SOURCES: [Source; 4] = [
    Source::Arrows,
    Source::Gamepad(0),
    Source::Phone(0),
    Source::Phone(1),
];

struct Dice(Xoshiro128PlusPlus);

impl Dice {
    fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}

fn any_news(dice: &mut Dice) -> Network {
    let secret = Secret::from([dice.below(3) as u8; 16]);
    let reason = dice.pick(&[None, Some(CloseReason::Removed)]);
    let order = dice.pick(&[ToServer::Bot(true), ToServer::Lobby, ToServer::Lock(true)]);
    dice.pick(&[
        Network::Found(secret),
        Network::Join(secret, None),
        Network::Opened,
        Network::Beat,
        Network::Lost(reason),
        Network::Order(order),
    ])
}

/// Left to chance, a room would seldom get as far as a round.
fn begin_a_match(tabs: &mut [Tab], server: &mut Server, now: f64) {
    *server = Server::default();
    let found = Network::Found(Secret::from([0; 16]));
    let news = [found, Network::Opened, Network::Order(ToServer::Bot(true))];
    for intent in news.map(Intent::Network).into_iter().chain([Intent::Start]) {
        tabs[0].send(intent);
        server.exchange(tabs, now);
    }
}

fn any_intent(dice: &mut Dice, tab: &Tab) -> Intent {
    let (source, direction) = (dice.pick(&SOURCES), dice.pick(&Direction::ALL));
    let control = dice.pick(&[
        Control::Press(direction),
        Control::Release(direction),
        Control::Start,
        Control::Continue,
        Control::Pause,
        Control::Restart,
        Control::Retry,
        Control::Reset,
        Control::Exit,
    ]);
    let code = tab.summary().map(|it| it.entry.replay.clone());
    let seat = dice.pick(&[Seat::Empty, Seat::Taken(Controller::Device(source))]);
    let cell = Cell::new(dice.below(14) as u8, dice.below(14) as u8);
    let edits = [
        Edit::Open,
        Edit::Close,
        Edit::Paint(dice.pick(Tool::ALL), cell),
        Edit::Drag(cell),
        Edit::Undo,
        Edit::Redo,
        Edit::Delete,
        Edit::Test,
        Edit::Remix(String::new()),
    ];
    let choices = [
        Intent::Control(source, control),
        Intent::Control(Source::Arrows, Control::Start),
        Intent::Start,
        Intent::Continue,
        Intent::Continue,
        Intent::PlayDaily,
        Intent::PlayRelaxed,
        Intent::Watch,
        Intent::Replay(code.clone().unwrap_or_default()),
        Intent::Race(code.clone().unwrap_or_default()),
        Intent::Invite(code.unwrap_or_default()),
        Intent::DeclineInvitation,
        Intent::GoOn,
        Intent::PlayChallenge(dice.below(32) as u8),
        Intent::Edit(dice.pick(&edits)),
        Intent::Pause,
        Intent::Resume,
        Intent::Resume,
        Intent::Restart,
        Intent::Exit,
        Intent::SeatBots,
        Intent::Seek(dice.below(30) as u32),
        Intent::SetSpeed(dice.pick(&[0, 1, 16, 256])),
        Intent::OpenLobby,
        Intent::CloseLobby,
        Intent::SetSeat(dice.below(4), seat),
        Intent::Wake,
        Intent::Network(any_news(dice)),
        Intent::Connected(source),
        Intent::Disconnected(source),
        Intent::Hidden(dice.below(4) == 0),
        Intent::LostFocus,
        Intent::Resized(dice.below(3000) as u32, dice.below(3000) as u32),
        Intent::StorageChanged,
    ];
    dice.pick(&choices)
}

/// Whatever moves by itself has asked to be woken, and nothing else has.
fn assert_not_stuck(tab: &Tab) {
    let run = tab.run();
    match tab.phase() {
        Phase::Countdown => assert!(tab.wake_at.is_some()),
        // A page that has guessed as far as it may waits for the table.
        Phase::Running if tab.gathering().is_some() => {}
        Phase::Running => assert!(tab.wake_at.is_some() || run.awaits_direction()),
        Phase::Ready if run.playing_ahead().is_some() => assert!(tab.wake_at.is_some()),
        Phase::Ready => assert!(tab.wake_at.is_none() && run.awaits_direction()),
        _ => assert_eq!(tab.wake_at, None),
    }
    assert_eq!(tab.summary().is_some(), tab.phase().is_finished());
}

/// A run that should be in the records, by what its tab showed.
#[derive(Debug)]
struct Seen {
    id: RunId,
    score: u32,
    has_ended: bool,
}

fn watch(tab: &Tab, seen: &mut Vec<Seen>) {
    let run = tab.run();
    // A challenge earns stars rather than a place among the scores.
    let is_ranked = run.to_record(0).is_some() && run.mode().attempt().is_none();
    if !is_ranked {
        return;
    }
    assert!(matches!(
        run.mode(),
        Mode::Solo(_) | Mode::Daily(_) | Mode::Relaxed(_)
    ));
    let (id, score, has_ended) = (run.id, run.score(), tab.phase().is_finished());
    match seen.iter_mut().find(|it| it.id == id) {
        Some(known) => {
            known.score = known.score.max(score);
            known.has_ended |= has_ended;
        }
        None => seen.push(Seen {
            id,
            score,
            has_ended,
        }),
    }
}

/// Returns the runs that were played, and counts the actions taken in a round on the server.
fn play(seed: u64, actions_online: &mut u32) -> Vec<Seen> {
    let mut dice = Dice(Xoshiro128PlusPlus::seed_from_u64(seed));
    let browser = Browser::new(seed);
    let mut tabs = [(); 2].map(|()| browser.open(dice.pick(&ADDRESSES)));
    let (mut seen, mut server) = (Vec::new(), Server::default());
    for _ in 0..ACTIONS {
        if dice.below(300) == 0 {
            begin_a_match(&mut tabs, &mut server, browser.steady_ms());
        }
        server.exchange(&mut tabs, browser.steady_ms());
        let tab = &mut tabs[dice.below(2)];
        let is_online = tab.gathering().is_some();
        *actions_online += u32::from(is_online && tab.phase() != Phase::Menu);
        match dice.below(100) {
            0 => *tab = browser.open(dice.pick(&ADDRESSES)),
            1 => {
                tab.close();
                *tab = browser.open(dice.pick(&ADDRESSES));
            }
            2 => {
                let difficulty = dice.pick(Difficulty::ALL);
                tab.change_settings(|it| it.setup.choose_difficulty(difficulty));
            }
            3..10 => browser.wait(800.0),
            10..70 if is_online => _ = tab.tap(dice.pick(&Direction::ALL)).advance(200.0),
            10..70 if tab.phase().is_live() && !tab.run().is_watched() => tab.step_well(),
            70..80 if tab.wake_at.is_some() => _ = tab.wake(),
            _ => {
                let intent = any_intent(&mut dice, tab);
                tab.send(intent);
            }
        }
        assert_not_stuck(tab);
        watch(tab, &mut seen);
        if seen.len() == MOST_RUNS {
            break;
        }
    }

    for tab in &mut tabs {
        // One is left properly, and one is simply closed.
        if dice.below(2) == 0 {
            // The first may lead from a replay back to its challenge.
            assert_eq!(
                tab.send(Intent::Exit).send(Intent::Exit).phase(),
                Phase::Menu
            );
        }
    }
    let mut later = browser.open("");
    assert_eq!(later.send(Intent::Start).phase(), Phase::Ready);
    let mut recorded = later.records().recent().to_vec();
    let mut played: Vec<u32> = seen.iter().map(|run| run.score).collect();
    recorded.sort_unstable();
    played.sort_unstable();
    assert_eq!(recorded, played, "seed {seed}: {seen:?}");

    let mut in_tables = Vec::new();
    for run in later
        .records()
        .tables()
        .iter()
        .flat_map(|table| table.runs())
    {
        let known = seen.iter().find(|it| Some(it.id) == run.id);
        assert_eq!(known.map(|it| it.score), Some(run.score), "seed {seed}");
        assert!(!in_tables.contains(&run.id), "seed {seed}");
        in_tables.push(run.id);
    }
    seen
}

#[test]
fn nothing_panics_or_sticks_and_every_scored_run_is_recorded_once() {
    let mut online = 0;
    let runs: Vec<Seen> = (0..SEEDS)
        .flat_map(|seed| play(seed, &mut online))
        .collect();
    let count = |has_ended| {
        runs.iter()
            .filter(|it| it.score > 0 && it.has_ended == has_ended)
            .count()
    };
    let (ended, left) = (count(true), count(false));
    assert!(
        ended > 20 && left > 200 && online > 1000,
        "too little was tried: {ended} ended, {left} left, {online} actions online"
    );
}
