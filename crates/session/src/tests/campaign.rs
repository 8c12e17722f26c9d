//! The thirty challenges: each can be won, and stars are earned, kept and spent.

use snake_core::{Direction, Outcome, Playback, Replay, Tile, Twist};

use super::browser::Browser;
use super::nearest;
use super::tab::Tab;
use crate::feedback::Notice;
use crate::input::{Control, InputDevice};
use crate::intent::{GameIntent, MenuIntent, Navigation};
use crate::modes::{GameTitle, QuickStart};
use crate::play::{Headline, Phase};
use crate::progress::{Campaign, Price, Stage, Stars, Unlockable, load_to_carry};
use crate::route::{Dialog, ReplayLink};
use crate::settings::FoodSkin;

impl Tab {
    /// Takes one step for each move, as a player would.
    pub fn follow(&mut self, moves: &[Direction]) -> &mut Self {
        for &direction in moves {
            let was_waiting = self.wake_at.is_none();
            if !self.run().game().snakes()[0].is_resting() {
                self.tap(direction);
            }
            if !was_waiting {
                self.wake();
            }
        }
        self
    }

    fn win(&mut self, number: u8) -> &mut Self {
        self.send(Navigation::Play(QuickStart::Stage(
            Campaign::Challenges,
            number,
        )))
        .follow(&Campaign::Challenges.numbered(number).unwrap().sheet.run)
    }

    fn challenge_number(&self) -> Option<u8> {
        match self.title() {
            GameTitle::Challenge { stage, .. } => stage.map(|stage| stage.number),
            _ => None,
        }
    }
}

#[test]
fn every_challenge_is_sound_named_and_fits_a_phone() {
    assert_eq!(Campaign::Challenges.stages().len(), 30);
    for (stage, (_, text)) in Campaign::Challenges
        .stages()
        .iter()
        .zip(Campaign::Challenges.texts())
    {
        let (sheet, number) = (&stage.sheet, stage.number);
        assert_eq!(sheet.drawing.faults(), [], "{number}");
        assert_eq!(sheet.to_string(), text.replace("\r\n", "\n"), "{number}");
        assert_eq!(sheet.drawing.find(Tile::Golden).count(), 1, "{number}");
        let size = sheet.drawing.size();
        assert!(size.cols() <= 15 && size.rows() <= 19, "{number}");
        assert_eq!(
            crate::progress::campaign::stage_of(&stage.challenge),
            Some(stage)
        );
    }
}

#[test]
fn every_challenges_own_run_earns_three_stars_with_slack() {
    let mut tab = Browser::new(1).open("");
    for stage in Campaign::Challenges.stages() {
        assert_eq!(
            tab.win(stage.number).phase(),
            Phase::Won,
            "{}",
            stage.number
        );
        assert_eq!(tab.attempt().stars, Stars([true; 3]));
        assert!(stage.par() * 10 > tab.steps() * 11);
        let is_the_end = tab.summary().unwrap().headline == Headline::TheEnd(Campaign::Challenges);
        assert_eq!(is_the_end, stage.number == 30);
    }
    let locked = tab.records().locked().into_iter().map(|(_, price)| price);
    assert!(locked.eq([7, 30, 100].map(Price::Days)));
}

#[test]
fn no_challenge_brings_in_two_new_things() {
    let mut taught = Vec::new();
    for stage in Campaign::Challenges.stages() {
        let drawing = stage.challenge.drawing();
        let drawn = drawing.things().filter_map(|(_, tile)| match tile {
            Tile::Key(_) => Some(Twist::Keys),
            Tile::Crate(_) => Some(Twist::Crates),
            Tile::Portal(_) => Some(Twist::Portals),
            _ => None,
        });
        let before = taught.len();
        for twist in drawing.twists.iter().chain(drawn) {
            if !taught.contains(&twist) {
                taught.push(twist);
            }
        }
        assert!(taught.len() <= before + 1, "{}: {taught:?}", stage.number);
    }
    assert!(taught.len() >= 12, "{taught:?}");
}

#[test]
fn the_address_opens_any_challenge_ready_to_play() {
    let tab = Browser::unused(1).open("challenge=30");
    assert_eq!(
        (tab.phase(), tab.challenge_number()),
        (Phase::Ready, Some(30))
    );
    assert!(
        !tab.records()
            .progress()
            .is_open(&Campaign::Challenges.stages()[29])
    );
    let tab = Browser::unused(1).open("challenge=31");
    assert!(matches!(
        tab.notices(),
        [Notice::BadParameter {
            name: "challenge",
            ..
        }]
    ));
    assert_eq!(tab.phase(), Phase::Menu);
}

#[test]
fn a_win_leads_on_in_one_press_and_opens_one_more() {
    let mut tab = Browser::new(1).open("");
    let open = |tab: &Tab| {
        Campaign::Challenges
            .stages()
            .iter()
            .filter(|&stage| tab.records().progress().is_open(stage))
            .count()
    };
    assert_eq!(open(&tab), 3);
    assert_eq!(
        tab.win(2).summary().unwrap().rewards,
        [Unlockable::Food(FoodSkin::Strawberry)]
    );
    assert_eq!(open(&tab), 4);
    assert_eq!(tab.win(2).summary().unwrap().rewards, []);
    assert_eq!(tab.send(GameIntent::GoOn).challenge_number(), Some(3));
    assert!(tab.records().tables().is_empty() && tab.records().recent().is_empty());
}

#[test]
fn stars_from_different_tries_add_up() {
    let run = |fields: &str| {
        let board = "..>$*. \n ...... \n ...... \n ...... \n ...... \n ......";
        let sheet: snake_core::Sheet = format!("{fields}\n{board}").parse().unwrap();
        let replay = snake_core::Challenge::new(sheet.drawing)
            .unwrap()
            .play(&sheet.run);
        Stars::earned(Playback::new(replay).last(), Some(4))
    };
    let (quick, rich) = (run("run: D1 R2 U1"), run("run: R1 D2 R1 U2"));
    assert_eq!(
        (quick.0, rich.0),
        ([true, true, false], [true, false, true])
    );
    assert_eq!(
        (quick.with(rich).count(), run("run: R1 U1").count()),
        (3, 0)
    );
}

#[test]
fn retry_is_instant_and_three_failures_offer_a_win_to_watch() {
    let mut tab = Browser::new(1).open("challenge=1");
    let run = &Campaign::Challenges.stages()[0].sheet.run;
    tab.follow(&run[..2])
        .control(InputDevice::Arrows, Control::Retry);
    assert_eq!((tab.phase(), tab.run().game().steps()), (Phase::Ready, 0));
    let help = [(); 2].map(|()| {
        tab.send(GameIntent::Restart).follow(&run[..1]).run_to_end();
        assert_eq!(tab.phase(), Phase::Over);
        tab.attempt().help
    });
    let [None, Some(link)] = help else {
        panic!("{help:?}")
    };
    tab.send(Navigation::Follow(link.clone())).run_to_end();
    assert_eq!(tab.run().game().outcome(), Some(Outcome::Won(0)));
    assert_eq!(
        tab.records().progress().total(),
        0,
        "watching earns nothing"
    );
    assert_eq!(tab.send(Navigation::Back).phase(), Phase::Ready);
    assert!(tab.follow(&run[..1]).run_to_end().attempt().help.is_some());
    assert_eq!(tab.race(link.code()).challenge_number(), Some(1));
}

#[test]
fn a_challenge_goes_on_after_a_reload() {
    let browser = Browser::new(1);
    let (begun, rest) = Campaign::Challenges.stages()[0].sheet.run.split_at(5);
    browser.open("challenge=1").follow(begun).close();
    let mut tab = browser.open("");
    tab.continue_saved()
        .send(GameIntent::Resume)
        .wake()
        .wake()
        .follow(rest);
    assert_eq!(
        browser
            .open("")
            .records()
            .progress()
            .stars(&Campaign::Challenges.stages()[0])
            .count(),
        3
    );
}

#[test]
fn stars_survive_two_tabs_and_travel_in_a_file() {
    let (here, there) = (Browser::new(1), Browser::new(2));
    let (mut first, mut second) = (here.open(""), here.open(""));
    first.win(1);
    second.win(2);
    let mut away = there.open("");
    away.win(3);
    let new = away.import(&second.export()).unwrap();
    assert_eq!((new.runs, new.stars), (0, 6));
    assert_eq!(away.import(&second.export()), Ok(Default::default()));
    assert_eq!(there.open("").records().progress().total(), 9);
}

#[test]
fn a_friends_result_opens_on_a_card_and_its_ghost_outlasts_retries() {
    let mut ada = Browser::new(1).open("");
    let code = &ada.win(1).summary().unwrap().entry.replay;
    let code = Replay::decode(code).unwrap().with_name("Ada").encode();
    let mut tab = Browser::new(2).open("");
    tab.send(Navigation::Follow(ReplayLink::Beat(code.as_str().into())));
    assert_eq!(
        (tab.phase(), tab.shared_result().unwrap().replay().name()),
        (Phase::Menu, "Ada")
    );
    tab.send(MenuIntent::Start).send(GameIntent::Restart);
    assert_eq!(
        (tab.challenge_number(), tab.shared_result()),
        (Some(1), None)
    );
    assert_eq!(
        tab.run()
            .opponent()
            .map(|opponent| opponent.replay().encode()),
        Some(code)
    );
}

#[test]
fn from_the_second_world_on_going_to_the_nearest_thing_misses_par() {
    let makes_par = |stage: &&Stage| {
        let steps =
            [false, true].map(|wants_golden| nearest::steps_to_win(&stage.challenge, wants_golden));
        steps
            .into_iter()
            .flatten()
            .any(|count| count <= stage.par())
    };
    let easy = Campaign::Challenges.stages().iter().filter(makes_par);
    let (first, later): (Vec<u8>, Vec<u8>) = easy
        .map(|stage| stage.number)
        .partition(|&number| number <= 6);
    assert_eq!(later, [0; 0]);
    assert!(first.contains(&1), "{first:?}");
}

#[test]
fn no_golden_apple_just_lies_in_the_top_row() {
    for stage in Campaign::Challenges.stages() {
        assert_ne!(
            stage.challenge.deal().golden_apple().unwrap().y(),
            0,
            "{}",
            stage.number
        );
    }
}

#[test]
fn a_nest_that_pays_the_goal_in_one_trip_asks_for_that_load() {
    let load = |stage: &Stage| Some((stage.number, load_to_carry(stage.challenge.rules())?));
    let loads = Vec::from_iter(Campaign::Challenges.stages().iter().filter_map(load));
    assert_eq!(loads, [(15, 13), (18, 24), (27, 30)]);
}

#[test]
fn the_fewest_steps_are_kept_and_travel_in_a_file() {
    let first = &Campaign::Challenges.stages()[0];
    let shortest = first.sheet.run.len() as u32;
    let detour = [Direction::Down, Direction::Right, Direction::Up];
    let mut slow = Browser::new(1).open("challenge=1");
    slow.follow(&detour).follow(&first.sheet.run[1..]);
    assert_eq!(
        slow.records().progress().fewest_steps(first),
        Some(shortest + 2)
    );
    let mut quick = Browser::new(2).open("");
    quick.win(1).import(&slow.export()).unwrap();
    slow.import(&quick.export()).unwrap();
    for tab in [slow.reload(), quick.reload()] {
        assert_eq!(tab.records().progress().fewest_steps(first), Some(shortest));
    }
}

#[test]
fn a_link_to_a_board_that_has_been_redrawn_still_earns_its_stars() {
    let sheet: snake_core::Sheet = include_str!("../../../../challenges/retired/03.txt")
        .parse()
        .unwrap();
    let old = snake_core::Challenge::new(sheet.drawing).unwrap();
    let mut tab = Browser::new(1).open(&format!("#race={}", old.play(&sheet.run).encode()));
    assert_eq!(tab.follow(&sheet.run).challenge_number(), Some(3));
    let (progress, third) = (tab.records().progress(), &Campaign::Challenges.stages()[2]);
    assert_ne!(third.challenge, old);
    assert_eq!(
        (progress.stars(third).count(), progress.fewest_steps(third)),
        (3, None)
    );
}

#[test]
fn exit_leads_to_the_map_and_failures_outlast_the_visit() {
    let (mut tab, run) = (
        Browser::new(1).open(""),
        &Campaign::Challenges.stages()[0].sheet.run,
    );
    let offers_help = [(); 3].map(|()| {
        tab.send(Navigation::Play(QuickStart::Stage(Campaign::Challenges, 1)));
        let help = tab.follow(&run[..1]).run_to_end().attempt().help;
        assert_eq!(
            tab.send(Navigation::Back).dialog(),
            Some(Dialog::Challenges)
        );
        help.is_some()
    });
    assert_eq!(offers_help, [false, false, true]);
}
