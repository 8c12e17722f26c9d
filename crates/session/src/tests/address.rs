//! What an address chooses lasts as long as the page.

use snake_core::{Difficulty, Size, Twists};

use super::browser::Browser;
use crate::setup::{Setting, View};
use crate::{Intent, Phase};

#[test]
fn parameters_do_not_overwrite_saved_settings() {
    let browser = Browser::new(0);
    let mut tab = browser.open("");
    tab.set(Setting::Difficulty(Difficulty::Expert));
    let mut tab = browser.open("difficulty=easy&board=10x10&view=3d&lang=zh");
    tab.send(Intent::SwitchSound).set_off().run_to_end();

    let later = browser.open("");
    let rules = later.run().game().rules();
    assert_eq!(rules.difficulty(), Some(Difficulty::Expert));
    assert_eq!((rules.size(), later.view()), (Size::MEDIUM, View::Flat));
    assert_eq!(
        (later.settings().language, later.settings().sound),
        (None, false)
    );
}

#[test]
fn one_intent_leads_back_to_the_standard_game() {
    let mut tab = Browser::new(0).open("board=10x10&twists=maze&seed=3&autopilot=on");
    tab.send(Intent::Set(Setting::StandardGame))
        .send(Intent::Start);
    let rules = tab.run().game().rules();
    assert_eq!(
        (tab.phase(), rules.size(), rules.twists()),
        (Phase::Ready, Size::MEDIUM, Twists::NONE)
    );
}

#[test]
fn the_view_is_remembered_and_the_cube_classic_does_not_change_it() {
    let browser = Browser::new(0);
    assert_eq!(browser.open("classic=cube").view(), View::Isometric);
    let mut tab = browser.open("");
    assert_eq!(tab.view(), View::Flat);
    tab.send(Intent::SwitchView);
    let mut cube = browser.open("classic=cube");
    assert_eq!(cube.send(Intent::SwitchView).view(), View::Flat);
    assert_eq!(browser.open("").view(), View::Isometric);
}
