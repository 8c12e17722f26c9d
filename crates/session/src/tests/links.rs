//! The address follows the player, a reload leads back, and Back goes one screen up.

use snake_core::{Difficulty, Replay};

use super::browser::Browser;
use super::replays::golden;
use super::tab::Tab;
use crate::editor::EditorIntent;
use crate::intent::{GameIntent, Intent, MenuIntent, Navigation};
use crate::modes::{AUTOPILOT_NAME, QuickStart};
use crate::play::Phase;
use crate::progress::Campaign;
use crate::route::{Dialog, ReplayLink};
use crate::settings::{Language, SettingChange};

#[test]
fn each_link_reads_as_it_is_written_and_without_what_a_chat_app_adds() {
    for name in ["replay", "race", "beat", "challenge"] {
        let link = ReplayLink::read(name, "AbC?from=chat#top").unwrap();
        assert_eq!(link.to_string(), format!("#{name}=AbC"));
    }
    assert_eq!(ReplayLink::read("top", "AbC"), None);
}

#[test]
fn each_link_opens_its_screen_and_stays_in_the_address_until_that_is_left() {
    let code = golden("solo");
    for (name, phase, has_ghost, has_card) in [
        ("replay", Phase::Running, false, false),
        ("race", Phase::Ready, true, false),
        ("beat", Phase::Menu, false, true),
    ] {
        let address = format!("view=3d#{name}={code}");
        let mut tab = Browser::new(0).open(&address);
        let seen = (
            tab.phase(),
            tab.run().ghost().is_some(),
            tab.shared_result().is_some(),
        );
        assert_eq!(
            (seen, tab.address()),
            ((phase, has_ghost, has_card), address)
        );
        assert_eq!(tab.send(Navigation::Back).address(), "view=3d");
    }
}

#[test]
fn a_link_that_does_not_open_stays_in_the_address_until_something_is_played() {
    let mut tab = Browser::new(0).open("#race=cut");
    assert_eq!(
        (tab.address(), tab.notices().len()),
        ("#race=cut".into(), 1)
    );
    assert_eq!(
        tab.send(MenuIntent::Start).send(Navigation::Back).address(),
        ""
    );
}

#[test]
fn watching_from_a_card_leads_back_to_it_by_exit_or_by_a_reload() {
    let code = golden("solo");
    let mut tab = Browser::new(0).open(&format!("#beat={code}"));
    assert!(
        tab.watch(&code)
            .send(Navigation::Back)
            .shared_result()
            .is_some()
    );
    assert!(tab.watch(&code).reload().shared_result().is_some());
}

#[test]
fn a_reload_in_a_race_goes_on_with_it_beside_its_ghost() {
    let mut tab = Browser::new(0).open(&format!("#beat={}", golden("solo")));
    assert!(tab.send(MenuIntent::Start).reload().run().ghost().is_some());
    let steps = tab.eat_to(1).steps();
    tab.reload();
    assert_eq!((tab.phase(), tab.steps()), (Phase::Paused, steps));
    assert_eq!(tab.run().ghost().map(|ghost| ghost.steps()), Some(steps));
}

#[test]
fn a_challenge_is_in_the_address_only_while_nothing_would_be_lost_by_a_reload() {
    let mut tab = Browser::new(0).open("");
    assert_eq!(
        tab.send(Navigation::Play(QuickStart::Stage(Campaign::Challenges, 2)))
            .address(),
        "challenge=2"
    );
    assert_eq!(
        tab.follow(&Campaign::Challenges.stages()[1].sheet.run[..1])
            .address(),
        ""
    );
    assert_eq!(tab.run_to_end().address(), "challenge=2");
}

/// The phase and the dialog after each Back, up to the menu.
fn way_back(tab: &mut Tab) -> Vec<(Phase, Option<Dialog>)> {
    let steps = 0..tab.route().depth;
    Vec::from_iter(steps.map(|_| (tab.send(Navigation::Back).phase(), tab.dialog())))
}

#[test]
fn back_goes_up_one_screen_at_a_time() {
    let (mut tab, menu) = (Browser::new(0).open(""), (Phase::Menu, None));
    assert_eq!(way_back(&mut tab), []);
    assert_eq!(
        way_back(tab.send(Navigation::Open(Dialog::Records))),
        [menu]
    );

    tab.set_off()
        .send(GameIntent::Pause)
        .send(Navigation::Open(Dialog::Settings));
    assert_eq!(way_back(&mut tab), [(Phase::Paused, None), menu]);

    tab.send(Navigation::Open(Dialog::Challenges))
        .send(Navigation::Play(QuickStart::Stage(Campaign::Challenges, 1)));
    let code = tab.run_to_end().code();
    let map = (Phase::Menu, Some(Dialog::Challenges));
    assert_eq!(
        way_back(tab.watch(&code)),
        [(Phase::Ready, None), map, menu]
    );

    tab.send(Navigation::Open(Dialog::Editor))
        .send(Intent::Edit(EditorIntent::Test));
    assert_eq!(tab.address(), "editor=on");
    assert_eq!(
        way_back(&mut tab),
        [(Phase::Menu, Some(Dialog::Editor)), menu]
    );
}

#[test]
fn a_choice_that_overrules_the_address_outlasts_a_reload() {
    let mut tab = Browser::new(0).open("lang=zh&difficulty=easy&board=10x10");
    tab.set(SettingChange::Language(Language::ENGLISH))
        .set(SettingChange::Difficulty(Difficulty::Hard));
    assert_eq!(tab.reload().address(), "board=10x10");
    assert_eq!(tab.settings().language, Some(Language::ENGLISH));
    assert_eq!(tab.run().rules().difficulty(), Some(Difficulty::Hard));
}

#[test]
fn only_the_players_own_run_may_bear_their_name() {
    let mut tab = Browser::new(0).open("board=6x6");
    let own = tab.send(MenuIntent::Start).eat_to(1).run_to_end().code();
    let is_own = |tab: &mut Tab| tab.run_to_end().summary().unwrap().is_own;
    assert!(is_own(tab.watch(&own)) && is_own(tab.reload()));
    assert!(!is_own(tab.watch(&golden("solo"))));

    assert!(!is_own(tab.send(Navigation::Play(QuickStart::Watch))));
    let computers = tab.code();
    assert_eq!(Replay::decode(&computers).unwrap().name(), AUTOPILOT_NAME);
    assert!(!is_own(tab.watch(&computers)));
}

#[test]
fn every_deal_has_a_number_of_its_own() {
    let mut tab = Browser::new(0).open("twists=bank");
    let mut numbers = vec![
        tab.run().number,
        tab.send(MenuIntent::Start).eat_to(1).run().number,
    ];
    assert_eq!(
        tab.send(GameIntent::Pause)
            .send(GameIntent::Resume)
            .run()
            .number,
        numbers[1]
    );
    numbers.push(
        tab.send(GameIntent::Pause)
            .send(GameIntent::Restart)
            .run()
            .number,
    );
    numbers.push(tab.send(Navigation::Back).continue_saved().run().number);
    assert!(numbers.is_sorted_by(|a, b| a < b), "{numbers:?}");
}

#[test]
fn the_skins_and_the_editor_lead_back_to_the_dialog_that_opened_them() {
    for (first, second) in [
        (Dialog::Settings, Dialog::Skins),
        (Dialog::Modes, Dialog::Skins),
        (Dialog::Modes, Dialog::Editor),
        (Dialog::Puzzles, Dialog::Editor),
    ] {
        let mut tab = Browser::new(0).open("");
        // A double tap opens it once.
        for dialog in [first, second, second] {
            tab.send(Navigation::Open(dialog));
        }
        assert_eq!(tab.route().depth, 2);
        assert_eq!(tab.send(Navigation::Back).dialog(), Some(first));
        assert_eq!(tab.send(Navigation::Back).dialog(), None);
    }
}

#[test]
fn from_the_puzzles_the_editor_opens_on_a_puzzle() {
    let mut tab = Browser::new(0).open("");
    let mut draft_from = |home, title: &str| {
        tab.send(Navigation::Open(home));
        let editor = tab.send(Navigation::Open(Dialog::Editor)).editor().unwrap();
        let found = (editor.sheet.drawing.is_puzzle, editor.sheet.title.clone());
        tab.send(Intent::Edit(EditorIntent::Retitle(title.into())));
        tab.send(Navigation::Back);
        found
    };
    assert_eq!(draft_from(Dialog::Challenges, "Timed"), (false, "".into()));
    assert_eq!(draft_from(Dialog::Puzzles, "Turns"), (true, "".into()));
    assert_eq!(draft_from(Dialog::Puzzles, "Turns"), (true, "Turns".into()));
}
