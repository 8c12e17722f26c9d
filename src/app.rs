//! Builds the shared state, and shows either the game or the phone's gamepad.

use leptos::either::Either;
use leptos::prelude::*;
use leptos_meta::{Html, Title, provide_meta_context};
use snake_session::route::query;
use snake_session::settings::Choice;

use crate::components::{GamePage, PadPage};
use crate::platform::address;
use crate::state::{BoardContext, SettingsContext, provide_session, use_board, use_settings};
use crate::text::{tr, tr_with};
use crate::{address_bar, cues, daily_puzzles, data_safety, input, sound_guide};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    let parameters = address::parameters();
    provide_session(&parameters);
    let SettingsContext { settings, .. } = use_settings();
    let BoardContext { rules, .. } = use_board();

    let room_code = query::find(&parameters, "pad").map(String::from);
    let is_pad = room_code.is_some();
    let title = if is_pad {
        tr("page-gamepad-title")
    } else {
        tr("page-title")
    };
    let theme = move || {
        let classic = rules.get().classic().filter(|_| !is_pad);
        settings.get().theme.or_look_of(classic).id()
    };

    view! {
        <Html {..} lang=tr_with(|t| t.language.tag().into()) dir=tr_with(|t| t.language.direction().into()) data-theme=theme />
        <Title text=title />
        {match room_code {
            Some(code) => Either::Left(view! { <PadPage code /> }),
            None => Either::Right(view! { <Game /> }),
        }}
    }
}

/// The game, with the devices that drive it and the effects that follow it.
#[component]
fn Game() -> impl IntoView {
    input::listen();
    address_bar::follow();
    cues::follow();
    sound_guide::follow();
    daily_puzzles::fetch_when_wanted();
    data_safety::follow();

    view! { <GamePage /> }
}
