//! Random intents, reloads and crashes in two tabs, which share a server.

use rand::rngs::Xoshiro128PlusPlus;
use rand::{Rng, SeedableRng};
use snake_core::{Cell, Difficulty, Direction};
use snake_online::ToServer;
use snake_protocol::CloseReason;

use super::browser::Browser;
use super::daily_puzzles::PUZZLES;
use super::online::Server;
use super::tab::Tab;
use crate::editor::{EditorIntent, EditorTool, Solvability};
use crate::input::{Control, InputDevice, Turn};
use crate::intent::{
    BrowserEvent, GameIntent, Intent, MenuIntent, Navigation, PlaybackIntent, RoomIntent,
    SessionIntent,
};
use crate::modes::{GameTitle, QuickStart};
use crate::narration::Question;
use crate::net::ConnectionEvent;
use crate::play::Phase;
use crate::progress::{Campaign, RequestedDay};
use crate::route::{Dialog, ReplayLink};
use crate::settings::{Choice, PartySeat, SeatController, SettingChange};
use crate::store::RunId;

const SEEDS: u64 = 70;
const ACTIONS: u32 = 600;
/// The most runs in one play: the records remember twenty recent scores, and each run must still be
/// among them.
const MOST_RUNS: usize = 20;
pub const ADDRESSES: [&str; 6] = [
    "board=6x6",
    "board=6x6&food=5",
    "board=8x8&twists=zen,portals",
    "board=6x6&seed=3",
    "board=8x8&players=1&bots=2",
    "board=6x6&autopilot=on&length=12",
];
const DEVICES: [InputDevice; 4] = [
    InputDevice::Arrows,
    InputDevice::Gamepad(0),
    InputDevice::Phone(0),
    InputDevice::Phone(1),
];

pub struct Dice(Xoshiro128PlusPlus);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(Xoshiro128PlusPlus::seed_from_u64(seed))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub fn pick<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())].clone()
    }
}

fn any_news(dice: &mut Dice) -> Intent {
    let reason = dice.pick(&[None, Some(CloseReason::Removed)]);
    let event = dice.pick(&[
        ConnectionEvent::Opened,
        ConnectionEvent::PingDue,
        ConnectionEvent::Lost(reason),
    ]);
    let command = dice.pick(&[ToServer::Bot(true), ToServer::Lobby, ToServer::Lock(true)]);
    dice.pick(&[
        Intent::Go(Navigation::CreateRoom),
        Intent::Room(RoomIntent::Leave),
        Intent::Room(RoomIntent::Connection(event)),
        Intent::Room(RoomIntent::Send(command)),
    ])
}

/// Begins a match on purpose. Left to chance, a room would seldom get as far as a round.
fn begin_a_match(tabs: &mut [Tab], server: &mut Server, now: f64) {
    *server = Server::default();
    let intents = [
        Navigation::CreateRoom.into(),
        Intent::Room(RoomIntent::Send(ToServer::Bot(true))),
        MenuIntent::Start.into(),
    ];
    for intent in intents {
        tabs[0].send(intent);
        server.exchange(tabs, now);
    }
}

pub fn any_intent(dice: &mut Dice, tab: &Tab) -> Intent {
    let (device, direction) = (dice.pick(&DEVICES), dice.pick(&Direction::ALL));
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
        Control::Undo,
        Control::Redo,
        Control::Hint,
        Control::Turn(Turn::Left),
        Control::Shoulder(Turn::Right),
        Control::PointAt(i16::MIN, 3),
    ]);
    let code = || {
        tab.summary()
            .map_or("", |summary| &summary.entry.replay)
            .into()
    };
    let offered = tab
        .offers()
        .get(dice.below(2))
        .map(|offer| offer.id)
        .unwrap_or_default();
    let dialog = dice.pick(&[
        Dialog::Lobby,
        Dialog::Editor,
        Dialog::Challenges,
        Dialog::Phone,
    ]);
    let seat = dice.pick(&[
        PartySeat::Empty,
        PartySeat::Taken(SeatController::Device(device)),
    ]);
    let cell = Cell::new(dice.below(14) as u8, dice.below(14) as u8);
    let edits = [
        EditorIntent::Paint(dice.pick(EditorTool::ALL), cell),
        EditorIntent::Drag(Some(cell)),
        EditorIntent::CancelStroke,
        EditorIntent::New,
        EditorIntent::RemixStage(Campaign::Challenges, dice.below(32) as u8, String::new()),
        EditorIntent::Write(
            dice.pick(&[
                "goal: ?",
                "pace: turns\n>*....\n......\n......\n......\n......\n......",
                ">*....\n......\n......\n......\n......\n......",
            ])
            .into(),
        ),
        EditorIntent::Paste("title: Pasted\n>..*..\n......\n......\n......\n......\n......".into()),
        EditorIntent::Undo,
        EditorIntent::Redo,
        EditorIntent::Delete,
        EditorIntent::Test,
        EditorIntent::SwitchSolver,
    ];
    let choices = [
        Intent::Control(device, control),
        Intent::Control(InputDevice::Arrows, Control::Start),
        Intent::Menu(MenuIntent::Start),
        Intent::Menu(MenuIntent::Continue(offered)),
        Intent::Menu(MenuIntent::Continue(offered)),
        Intent::Menu(MenuIntent::DismissOffer(offered)),
        Intent::Menu(MenuIntent::Shuffle),
        Intent::Go(Navigation::Play(QuickStart::Daily)),
        Intent::Go(Navigation::Play(QuickStart::Day(RequestedDay::On(20_800)))),
        Intent::Go(Navigation::Play(QuickStart::Day(RequestedDay::On(
            u32::MAX,
        )))),
        Intent::Go(Navigation::Play(QuickStart::Relaxed)),
        Intent::Go(Navigation::Play(QuickStart::DailyPuzzle(
            RequestedDay::Today,
        ))),
        Intent::Menu(MenuIntent::DailyPuzzlesFetched(
            tab.wants_daily_puzzles().then(|| PUZZLES.into()),
        )),
        Intent::Go(
            tab.summary()
                .and_then(|summary| summary.next_goal)
                .map_or(Navigation::Back, Navigation::Pursue),
        ),
        Intent::Go(Navigation::Play(QuickStart::Watch)),
        Intent::Go(Navigation::Follow(ReplayLink::Replay(code()))),
        Intent::Go(Navigation::Follow(ReplayLink::Race(code()))),
        Intent::Go(Navigation::Follow(ReplayLink::Beat(code()))),
        Intent::Go(Navigation::Back),
        Intent::Game(GameIntent::GoOn),
        Intent::Go(Navigation::Home),
        Intent::Session(SessionIntent::Ask(dice.pick(&[
            Question::Board,
            Question::LookAround,
            Question::SwitchCursor,
            Question::MoveCursor(direction),
        ]))),
        Intent::Go(Navigation::Play(QuickStart::Stage(
            Campaign::Challenges,
            dice.below(32) as u8,
        ))),
        Intent::Go(Navigation::Play(QuickStart::Stage(
            Campaign::Puzzles,
            dice.below(42) as u8,
        ))),
        Intent::Edit(dice.pick(&edits)),
        Intent::Go(Navigation::Remix(String::new())),
        Intent::Game(GameIntent::Pause),
        Intent::Game(GameIntent::Resume),
        Intent::Game(GameIntent::Resume),
        Intent::Game(GameIntent::Restart),
        Intent::Go(Navigation::Back),
        Intent::Game(GameIntent::SeatBots),
        Intent::Playback(PlaybackIntent::Seek(dice.below(30) as u32)),
        Intent::Playback(PlaybackIntent::SetSpeed(dice.pick(&[0, 1, 16, 256]))),
        Intent::Go(Navigation::Open(dialog)),
        Intent::Go(Navigation::Back),
        Intent::Menu(MenuIntent::SetSeat(dice.below(4), seat)),
        Intent::Browser(BrowserEvent::Wake),
        any_news(dice),
        Intent::Browser(BrowserEvent::Connected(device)),
        Intent::Browser(BrowserEvent::Disconnected(device)),
        Intent::Browser(BrowserEvent::Hidden(dice.below(4) == 0)),
        Intent::Browser(BrowserEvent::LostFocus),
        Intent::Browser(BrowserEvent::Resized(
            dice.below(3000) as u32,
            dice.below(3000) as u32,
        )),
        Intent::Browser(BrowserEvent::StorageChanged),
    ];
    dice.pick(&choices)
}

/// Whatever moves by itself has asked to be woken, and nothing else has.
fn assert_not_stuck(tab: &Tab) {
    let run = tab.run();
    let is_searching = matches!(tab.solvability(), Some(Solvability::Searching(_)));
    match tab.phase() {
        Phase::Menu if is_searching => assert!(tab.wake_at.is_some()),
        Phase::Ready | Phase::Running if tab.puzzle().is_some() => {}
        Phase::Countdown => assert!(tab.wake_at.is_some()),
        // A page that has guessed as far as it may waits for the room.
        Phase::Running if tab.room_view().is_some() => {}
        Phase::Running => assert!(tab.wake_at.is_some() || run.awaits_direction()),
        Phase::Ready if run.playing_ahead().is_some() => assert!(tab.wake_at.is_some()),
        Phase::Ready => assert!(tab.wake_at.is_none() && run.awaits_direction()),
        // It knocks at a room that is not there.
        Phase::Menu if tab.room_view().is_some_and(|room| !room.is_in) => {}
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
    is_childs: bool,
}

fn watch(tab: &Tab, seen: &mut Vec<Seen>) {
    let run = tab.run();
    // A challenge earns stars rather than a place among the scores.
    let is_ranked = run.is_ranked && run.game().challenge().is_none();
    if !is_ranked || run.score() == 0 && !tab.phase().is_finished() {
        return;
    }
    let title = tab.title();
    assert!(matches!(
        title,
        GameTitle::Solo | GameTitle::Daily(_) | GameTitle::Relaxed
    ));
    let (id, score, has_ended) = (run.id, run.score(), tab.phase().is_finished());
    match seen.iter_mut().find(|known| known.id == id) {
        Some(known) => {
            known.score = known.score.max(score);
            known.has_ended |= has_ended;
        }
        None => seen.push(Seen {
            id,
            score,
            has_ended,
            is_childs: title == GameTitle::Relaxed,
        }),
    }
}

/// Returns the runs that were played, and counts the actions taken in a round on the server.
fn play(seed: u64, actions_online: &mut u32) -> Vec<Seen> {
    let mut dice = Dice::new(seed);
    let browser = Browser::new(seed);
    let mut tabs = [(); 2].map(|()| browser.open(dice.pick(&ADDRESSES)));
    let (mut seen, mut server) = (Vec::new(), Server::default());
    for _ in 0..ACTIONS {
        if dice.below(300) == 0 {
            begin_a_match(&mut tabs, &mut server, browser.steady_ms());
        }
        server.exchange(&mut tabs, browser.steady_ms());
        let tab = &mut tabs[dice.below(2)];
        let is_online = tab.room_view().is_some();
        *actions_online += u32::from(is_online && tab.phase() != Phase::Menu);
        match dice.below(100) {
            0 => *tab = browser.open(dice.pick(&ADDRESSES)),
            1 => {
                tab.close();
                *tab = browser.open(dice.pick(&ADDRESSES));
            }
            2 => {
                let difficulty = dice.pick(Difficulty::ALL);
                tab.set(SettingChange::Difficulty(difficulty));
            }
            3..10 => browser.wait(800.0),
            10..70 if is_online => _ = tab.tap(dice.pick(&Direction::ALL)).advance(200.0),
            10..70 if tab.puzzle().is_some() => _ = tab.tap(dice.pick(&Direction::ALL)),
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
            // Back never leaves an online match.
            tab.send(Intent::Room(RoomIntent::Leave));
            for depth in (0..tab.route().depth).rev() {
                assert_eq!(
                    tab.send(Navigation::Back).route().depth,
                    depth,
                    "seed {seed}"
                );
            }
            assert_eq!((tab.phase(), tab.dialog()), (Phase::Menu, None));
        }
    }
    let mut later = browser.open("");
    assert_eq!(later.send(MenuIntent::Start).phase(), Phase::Ready);
    let mut recorded = later.records().recent();
    let mut played: Vec<u32> = seen
        .iter()
        .filter(|run| !run.is_childs)
        .map(|run| run.score)
        .collect();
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
        let known = seen.iter().find(|known| known.id == run.id);
        assert_eq!(
            known.map(|known| known.score),
            Some(run.score),
            "seed {seed}"
        );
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
            .filter(|run| run.score > 0 && run.has_ended == has_ended)
            .count()
    };
    let (ended, left) = (count(true), count(false));
    assert!(
        ended > 5 && left > 50 && online > 250,
        "too little was tried: {ended} ended, {left} left, {online} actions online"
    );
}
