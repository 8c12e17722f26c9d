//! The forty puzzles, playing one, and making one.

use snake_core::Direction::{self, Down, Left, Right, Up};
use snake_core::{
    Cell, Challenge, Event, Finding, Obstacle, Replay, Sheet, Solver, SolverLimit, Tile,
};

use super::browser::Browser;
use super::nearest;
use super::tab::Tab;
use crate::editor::{EditorIntent, EditorTool, Solvability};
use crate::feedback::Notice;
use crate::input::{Control, InputDevice};
use crate::intent::{BrowserEvent, GameIntent, Intent, Navigation, PuzzleIntent};
use crate::modes::QuickStart;
use crate::play::{Phase, PuzzleHint, RuleTip};
use crate::progress::Campaign;
use crate::progress::Stage;
use crate::route::Dialog;
use crate::screens::PuzzleStatus;

/// A puzzle in which down is a dead end. The one shortest win is three steps to the right.
const CORRIDOR: &str =
    "title: Corridor \n pace: turns \n ###### \n ..>.*E \n ###.#. \n ###.## \n ###### \n ######";
const OPEN_FIELD: &str = "pace: turns \n length: 20 \n *......*......* \n ............... \n ............... \n \
    *......>......* \n ............... \n ............... \n *......*......*";

fn shortest_win(challenge: &Challenge) -> Option<usize> {
    match Solver::new(&challenge.deal()).finish() {
        Finding::Win(moves) => Some(moves.len()),
        _ => None,
    }
}

pub fn link_to(text: &str) -> String {
    let sheet: Sheet = text.parse().unwrap();
    let blank = Challenge::new(sheet.drawing).unwrap().play(&[]);
    format!("#challenge={}", blank.with_title(&sheet.title).encode())
}

fn second() -> &'static Stage {
    &Campaign::Puzzles.stages()[1]
}

impl Tab {
    pub fn walk(&mut self, moves: &[Direction]) -> &mut Self {
        moves
            .iter()
            .fold(self, |tab, &direction| tab.tap(direction))
    }

    fn think(&mut self) -> &mut Self {
        while self.wake_at.is_some() {
            self.wake();
        }
        self
    }

    fn standing(&self) -> PuzzleStatus {
        self.puzzle().unwrap()
    }

    fn hint(&mut self) -> PuzzleHint {
        self.send(PuzzleIntent::Hint)
            .think()
            .standing()
            .hint
            .unwrap()
    }
}

#[test]
fn every_puzzle_is_small_and_explained_and_its_par_is_proven() {
    let (stages, texts) = (Campaign::Puzzles.stages(), Campaign::Puzzles.texts());
    assert_eq!(stages.len(), 40);
    let mut tab = Browser::new(1).open("puzzle=1");
    for (stage, (_, text)) in stages.iter().zip(texts) {
        let (sheet, number, size) = (&stage.sheet, stage.number, stage.sheet.drawing.size());
        assert_eq!(sheet.to_string(), text.replace("\r\n", "\n"), "{number}");
        assert!(sheet.idea.ends_with('.'));
        assert!(size.cols() <= 9 && size.rows() <= 9 && sheet.drawing.faults().is_empty());
        assert_eq!(
            shortest_win(&stage.challenge),
            Some(stage.par() as usize),
            "{number}"
        );
        assert_eq!(tab.walk(&sheet.run).attempt().stars.count(), 3, "{number}");
        tab.send(GameIntent::GoOn);
    }
    assert_eq!(tab.records().progress().total_in(Campaign::Puzzles), 120);
    assert_eq!(tab.records().progress().total_in(Campaign::Challenges), 0);
}

#[test]
fn going_to_the_nearest_food_wins_none_but_a_sets_first_two() {
    let is_won = |stage: &&Stage| nearest::steps_to_win(&stage.challenge, false).is_some();
    let won = Vec::from_iter(
        Campaign::Puzzles
            .stages()
            .iter()
            .filter(is_won)
            .map(|stage| stage.number),
    );
    assert!(
        won.contains(&1) && won.iter().all(|number| matches!(number % 8, 1 | 2)),
        "{won:?}"
    );
}

#[test]
fn without_any_one_wall_or_food_a_puzzle_has_another_par() {
    for stage in Campaign::Puzzles.stages() {
        let tiles = stage.sheet.drawing.tiles();
        for (cell, _) in tiles.filter(|(_, tile)| matches!(tile, Tile::Wall | Tile::Food)) {
            let mut drawing = stage.sheet.drawing.clone();
            drawing.set(cell, Tile::Floor);
            let par = Challenge::new(drawing)
                .ok()
                .and_then(|challenge| shortest_win(&challenge));
            assert_ne!(par, Some(stage.par() as usize), "{} {cell:?}", stage.number);
        }
    }
}

#[test]
fn nothing_moves_by_itself_and_a_fatal_move_only_bumps() {
    let mut tab = Browser::new(1).open(&link_to(CORRIDOR));
    assert_eq!(
        (tab.think().run().par, tab.phase()),
        (Some(3), Phase::Ready)
    );
    tab.walk(&[Right, Up, Left]).send(BrowserEvent::LostFocus);
    assert_eq!(
        (tab.steps(), tab.phase(), tab.wake_at),
        (1, Phase::Running, None)
    );
    assert_eq!(
        tab.standing()
            .refusal
            .map(|refusal| (refusal.way, refusal.number)),
        Some((Left, 1))
    );
    assert_eq!(tab.latest().events, [Event::Waited]);
    tab.send(GameIntent::Pause)
        .tap(Right)
        .send(GameIntent::Resume);
    assert_eq!((tab.steps(), tab.phase()), (1, Phase::Running));
    assert_eq!(tab.walk(&[Right, Right]).attempt().stars.count(), 3);
}

#[test]
fn a_dead_end_says_so_and_a_hint_says_how_far_to_undo() {
    let mut tab = Browser::new(1).open(&link_to(CORRIDOR));
    assert!(!tab.walk(&[Right, Down]).standing().is_stuck);
    assert!(tab.tap(Down).standing().is_stuck);
    assert_eq!(
        (tab.hint(), tab.phase()),
        (PuzzleHint::Undo(2), Phase::Running)
    );
    assert_eq!(
        tab.send(PuzzleIntent::Undo).standing().hint,
        Some(PuzzleHint::Undo(1))
    );
    assert_eq!(tab.send(PuzzleIntent::Undo).hint(), PuzzleHint::Move(Right));
    let stars = tab.reload().think().walk(&[Right, Right]).attempt().stars;
    assert_eq!(stars.0, [true, false, true]);
    tab.send(GameIntent::Restart).think().walk(&[Right; 3]);
    assert_eq!(tab.attempt().stars.count(), 3);
}

#[test]
fn following_the_hints_is_a_shortest_win() {
    for number in [2, 12, 21, 29, 37] {
        let mut tab = Browser::new(1).open(&format!("puzzle={number}"));
        while !tab.phase().is_finished() {
            let PuzzleHint::Move(direction) = tab.hint() else {
                panic!("{number}")
            };
            tab.tap(direction);
        }
        assert_eq!(tab.attempt().stars.0, [true, false, true]);
    }
}

#[test]
fn a_long_search_shows_progress_and_can_be_cancelled_at_no_cost() {
    let mut tab = Browser::new(1).open(&link_to(OPEN_FIELD));
    tab.send(PuzzleIntent::Hint).wake().wake().wake();
    assert!(matches!(
        tab.standing().hint,
        Some(PuzzleHint::Thinking(1..))
    ));
    assert_eq!(tab.send(PuzzleIntent::Hint).standing().hint, None);
    assert_eq!(tab.send(PuzzleIntent::Hint).tap(Up).standing().hint, None);
    assert!(!tab.run().history.hinted);
}

#[test]
fn undo_redo_and_restart_outlast_a_reload_and_other_games() {
    let (browser, run) = (Browser::new(1), &second().sheet.run);
    let mut tab = browser.open("puzzle=2");
    let five_in = tab.walk(&run[..5]).run().game().clone();
    tab.tap(run[5])
        .control(InputDevice::Gamepad(0), Control::Undo);
    assert_eq!(tab.run().game(), &five_in);
    assert_eq!(tab.control(InputDevice::Arrows, Control::Retry).steps(), 0);
    assert_eq!(tab.reload().address(), "puzzle=2");
    assert_eq!(tab.send(Navigation::Back).dialog(), Some(Dialog::Puzzles));
    tab.send(Navigation::Play(QuickStart::Stage(Campaign::Challenges, 1)))
        .follow(&[Right; 5])
        .close();

    let mut tab = browser.open("");
    assert_eq!(tab.offers().len(), 2);
    tab.send(Navigation::Play(QuickStart::Stage(Campaign::Puzzles, 2)));
    assert_eq!(tab.send(PuzzleIntent::Undo).run().game(), &five_in);
    (0..9).for_each(|_| _ = tab.send(PuzzleIntent::Undo));
    assert!(!tab.reload().standing().can_undo);
    (0..5).for_each(|_| _ = tab.send(PuzzleIntent::Redo));
    assert_eq!(tab.walk(&run[5..]).attempt().stars.count(), 3);
    let replay = Replay::decode(&tab.code()).unwrap();
    assert_eq!(&replay.moves(), run);
    assert_eq!(tab.reload().steps(), 0);
}

#[test]
fn a_saved_puzzle_of_the_first_form_opens_with_its_history() {
    let browser = Browser::new(1);
    browser.put(
        "snake.game",
        include_str!("../../../../tests/fixtures/game-puzzle-v2.json"),
    );
    let mut tab = browser.open("");
    assert_eq!(tab.continue_saved().steps(), 1);
    assert!(
        tab.send(PuzzleIntent::Redo)
            .send(PuzzleIntent::Redo)
            .standing()
            .is_stuck
    );
}

#[test]
fn the_address_names_one_board() {
    assert_eq!(Browser::unused(1).open("puzzle=40").phase(), Phase::Ready);
    let refused = Browser::new(1).open("puzzle=41");
    assert!(matches!(
        refused.notices(),
        [Notice::BadParameter { name: "puzzle", .. }]
    ));
    let both = Browser::new(1).open("puzzle=2&challenge=3");
    assert_eq!(
        (both.address(), both.notices().len()),
        ("challenge=3".into(), 1)
    );
}

#[test]
fn the_editor_solves_as_one_draws_and_its_link_spoils_nothing() {
    let mut tab = Browser::new(1).open("editor=on");
    assert_eq!((tab.solvability(), tab.wake_at), (None, None));
    tab.send(Intent::Edit(EditorIntent::Write(CORRIDOR.into())));
    assert_eq!(tab.solvability(), Some(Solvability::Searching(0)));
    assert_eq!(tab.editor().unwrap().to_share(false), None);
    assert_eq!(tab.think().solvability(), Some(Solvability::SolvableIn(3)));
    tab.send(Intent::Edit(EditorIntent::Retitle("Mine".into())));
    assert_eq!(tab.wake_at, None, "a title changes no answer");

    tab.send(Intent::Edit(EditorIntent::Test))
        .walk(&[Right; 3])
        .send(GameIntent::GoOn);
    let shared = tab.editor().unwrap().to_share(true).unwrap();
    assert_eq!((shared.steps(), shared.title()), (0, "Mine"));

    tab.send(Intent::Edit(EditorIntent::Paint(
        EditorTool::Food,
        Cell::new(3, 3),
    )));
    assert_eq!(tab.think().solvability(), Some(Solvability::NoSolution));
    tab.send(Intent::Edit(EditorIntent::Write(OPEN_FIELD.into())))
        .wake();
    tab.send(Intent::Edit(EditorIntent::SwitchSolver));
    assert_eq!(
        (tab.solvability(), tab.wake_at),
        (Some(Solvability::Cancelled), None)
    );
    tab.send(Intent::Edit(EditorIntent::SwitchSolver));
    assert_eq!(
        tab.think().solvability(),
        Some(Solvability::TooLarge(SolverLimit::Positions))
    );
}

#[test]
fn a_friends_solution_shows_no_ghost() {
    let code = second().challenge.play(&second().sheet.run).encode();
    let tab = Browser::new(1).open(&format!("#race={code}"));
    assert!(tab.puzzle().is_some() && tab.run().ghost().is_none());
}

#[test]
fn a_refused_move_says_what_is_in_the_way() {
    let reason = |board: &str, moves: &[Direction]| {
        let mut tab = Browser::new(1).open(&link_to(board));
        tab.walk(moves)
            .standing()
            .refusal
            .unwrap()
            .obstacle
            .unwrap()
    };
    let board = |length: u8| {
        format!("pace: turns\nlength: {length}\n...#..\n...>A.\n......\n......\n......\na.....")
    };
    assert_eq!(reason(&board(4), &[Left]), Obstacle::Backwards);
    assert_eq!(reason(&board(4), &[Up]), Obstacle::Wall);
    assert_eq!(reason(&board(4), &[Right]), Obstacle::Box);
    assert_eq!(reason(&board(4), &[Down; 5]), Obstacle::Edge);
    assert_eq!(reason(&board(9), &[Down, Left, Up]), Obstacle::Body);
    assert_eq!(
        reason(&board(9), &[Down, Left, Left, Left, Up]),
        Obstacle::GrowingTail
    );
}

#[test]
fn a_piece_is_explained_until_a_puzzle_with_it_is_solved_and_again_on_request() {
    let fifteenth = Campaign::Puzzles.numbered(15).unwrap();
    let all = [
        RuleTip::NumberedFood,
        RuleTip::Growth,
        RuleTip::Puzzle,
        RuleTip::Exit,
    ];
    let mut tab = Browser::new(1).open("puzzle=15");
    assert_eq!(tab.run().rule_tips, all);
    tab.walk(&fifteenth.sheet.run).send(GameIntent::Restart);
    assert_eq!(tab.run().rule_tips, []);
    assert_eq!(tab.send(PuzzleIntent::Explain).run().rule_tips, all);
    assert_eq!(tab.send(PuzzleIntent::Explain).run().rule_tips, []);
}
