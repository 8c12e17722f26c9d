//! Random games, reloads and imports in two tabs: every game with progress is finished, on offer,
//! dismissed, or has given way to a later one of its mode that has progress too.

use std::collections::HashMap;

use snake_core::Direction;

use super::any_intent::Dice;
use super::browser::Browser;
use super::tab::Tab;
use crate::input::{Control, InputDevice};
use crate::intent::{BrowserEvent, GameIntent, Intent, MenuIntent, Navigation, PuzzleIntent};
use crate::modes::{GameTitle, QuickStart};
use crate::play::Phase;
use crate::progress::Campaign;
use crate::store::RunId;

const SEEDS: u64 = 30;
const ACTIONS: u32 = 300;
const ADDRESSES: [&str; 4] = [
    "board=6x6",
    "board=8x8&twists=bank",
    "board=8x8&goal=25",
    "puzzle=1",
];

/// A game as a tab showed it.
#[derive(Clone, Debug, PartialEq)]
struct Shown {
    title: GameTitle,
    steps: u32,
    has_progress: bool,
}

impl Shown {
    fn in_tab(tab: &Tab) -> Option<(RunId, Self)> {
        let run = tab.run();
        let has_progress = match tab.puzzle() {
            Some(puzzle) => puzzle.can_undo || puzzle.can_redo,
            None => run.game().eaten() > 0,
        };
        let shown = Self {
            title: tab.title(),
            steps: tab.steps(),
            has_progress,
        };
        (tab.phase() != Phase::Menu).then_some((run.id, shown))
    }

    fn is_puzzle(&self) -> bool {
        matches!(self.title, GameTitle::Challenge { stage: Some(stage), .. } if stage.campaign == Campaign::Puzzles)
    }
}

/// The games that a new tab would offer, as they would open.
fn on_offer(browser: &Browser) -> HashMap<RunId, Shown> {
    let copy = || {
        let copy = Browser::unused(0);
        copy.0.borrow_mut().items = browser.0.borrow().items.clone();
        copy.open("")
    };
    let ids = Vec::from_iter(copy().offers().iter().map(|offer| offer.id));
    ids.into_iter()
        .filter_map(|id| Shown::in_tab(copy().send(MenuIntent::Continue(id))))
        .collect()
}

/// Does something at random, and returns the intent if it sent one.
fn act(dice: &mut Dice, tab: &mut Tab, browser: &Browser, file: &mut String) -> Option<Intent> {
    let offered = tab
        .offers()
        .get(dice.below(3))
        .map(|offer| offer.id)
        .unwrap_or_default();
    let intent = match dice.below(100) {
        0..3 => {
            tab.reload();
            return None;
        }
        3..6 => {
            tab.close();
            *tab = browser.open(dice.pick(&ADDRESSES));
            return None;
        }
        6 => {
            *file = tab.export();
            return None;
        }
        7 | 8 => {
            tab.import(file).unwrap();
            return None;
        }
        9 => Intent::Menu(MenuIntent::DismissOffer(offered)),
        10..55 if tab.puzzle().is_some() => dice.pick(&[
            Intent::Puzzle(PuzzleIntent::Undo),
            Intent::Puzzle(PuzzleIntent::Redo),
            Intent::Game(GameIntent::Restart),
            Intent::Go(Navigation::Back),
        ]),
        55..70 if tab.puzzle().is_some() => Intent::Control(
            InputDevice::Arrows,
            Control::Press(dice.pick(&Direction::ALL)),
        ),
        10..13 if tab.phase() == Phase::Running => {
            tab.run_to_end();
            return None;
        }
        13..70 if tab.phase().is_live() => {
            tab.step_well();
            return None;
        }
        _ => {
            let (puzzle, challenge) = (dice.below(3) as u8 + 1, dice.below(2) as u8 + 1);
            dice.pick(&[
                Intent::Menu(MenuIntent::Start),
                Intent::Menu(MenuIntent::Start),
                Intent::Menu(MenuIntent::Continue(offered)),
                Intent::Menu(MenuIntent::Continue(offered)),
                Intent::Game(GameIntent::Pause),
                Intent::Game(GameIntent::Resume),
                Intent::Game(GameIntent::Resume),
                Intent::Game(GameIntent::Restart),
                Intent::Go(Navigation::Back),
                Intent::Go(Navigation::Back),
                Intent::Browser(BrowserEvent::StorageChanged),
                Intent::Go(Navigation::Play(QuickStart::Stage(
                    Campaign::Puzzles,
                    puzzle,
                ))),
                Intent::Go(Navigation::Play(QuickStart::Stage(
                    Campaign::Challenges,
                    challenge,
                ))),
                Intent::Go(Navigation::Play(QuickStart::Daily)),
            ])
        }
    };
    tab.send(intent.clone());
    Some(intent)
}

/// Plays at random, and counts the games that were replaced and those that both tabs showed at once.
fn play(seed: u64) -> [u32; 2] {
    let (mut dice, browser) = (Dice::new(seed), Browser::new(seed));
    let mut tabs = [(); 2].map(|()| browser.open(dice.pick(&ADDRESSES)));
    let (mut file, mut before) = (tabs[0].export(), HashMap::<RunId, Shown>::new());
    let (mut ended, mut counts) = (Vec::new(), [0; 2]);
    for action in 0..ACTIONS {
        let at = format!("seed {seed}, action {action}");
        counts[1] +=
            u32::from(tabs[0].phase() != Phase::Menu && tabs[0].run().id == tabs[1].run().id);
        let tab = &mut tabs[dice.below(2)];
        let (was_shown, items) = (Shown::in_tab(tab), browser.0.borrow().items.clone());
        let was_moving = tab.phase().is_live();
        let sent = act(&mut dice, tab, &browser, &mut file);
        let shown = Shown::in_tab(tab);
        match (&sent, &shown) {
            (Some(Intent::Menu(MenuIntent::DismissOffer(id))), None) if before.contains_key(id) => {
                ended.push(*id)
            }
            (_, Some((id, game))) if tab.phase().is_finished() && game.has_progress => {
                ended.push(*id)
            }
            _ => {}
        }
        let after = if browser.0.borrow().items == items {
            before.clone()
        } else {
            on_offer(&browser)
        };

        assert!(
            ended.iter().all(|id| !after.contains_key(id)),
            "{at}: a game came back"
        );
        let has_just_left = was_shown
            .clone()
            .filter(|(id, _)| was_moving && shown.as_ref().is_none_or(|(now, _)| now != id));
        for (id, game) in before
            .iter()
            .chain(has_just_left.iter().map(|(id, game)| (id, game)))
        {
            let is_later = |(other_id, other): (&RunId, &Shown)| {
                other_id != id && other.title == game.title && other.has_progress
            };
            let is_played_now = |(other_id, other): &(RunId, Shown)| is_later((other_id, other));
            let has_given_way = !game.is_puzzle()
                && (after.iter().any(is_later) || shown.iter().any(is_played_now));
            match after.get(id) {
                _ if !game.has_progress || ended.contains(id) => {}
                Some(now) if game.is_puzzle() => {
                    let is_played = matches!(
                        sent,
                        Some(
                            Intent::Puzzle(PuzzleIntent::Undo)
                                | Intent::Puzzle(PuzzleIntent::Redo)
                                | Intent::Game(GameIntent::Restart)
                                | Intent::Control(..)
                        )
                    );
                    assert!(
                        is_played || Some(now) == before.get(id),
                        "{at}: {game:?} became {now:?}"
                    );
                }
                Some(now) => assert!(
                    now.steps >= game.steps,
                    "{at}: {game:?} went back to {now:?}"
                ),
                None => {
                    assert!(has_given_way, "{at}: {game:?} was lost");
                    counts[0] += 1;
                }
            }
        }
        before = after;
    }
    counts
}

#[test]
fn no_game_with_progress_is_lost_undone_or_revived() {
    let counts = (0..SEEDS).map(play);
    let [gave_way, shared] = counts.fold([0; 2], |sum, counts| {
        [sum[0] + counts[0], sum[1] + counts[1]]
    });
    assert!(
        gave_way > 60 && shared > 60,
        "too little was tried: {gave_way} gave way, {shared} in both tabs"
    );
}
