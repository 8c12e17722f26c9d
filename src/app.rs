//! Builds the shared state, and shows either the game or the phone's gamepad.

use leptos::either::Either;
use leptos::prelude::*;
use leptos_meta::{Html, Title, provide_meta_context};
use snake_session::choice::Choice;
use snake_session::setup::query;

use crate::components::{GamePage, PadPage};
use crate::online::Online;
use crate::phone::Room;
use crate::platform::address;
use crate::state::Play;
use crate::text::{self, tr};
use crate::{haptics, input, sounds};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    let parameters = address::parameters();
    let play = Play::open(&parameters);
    provide_context(play);
    text::provide_language(play.language);

    let room_code = query::find(&parameters, "pad").map(String::from);
    let is_pad = room_code.is_some();
    let theme = move || {
        let classic = play.scene.rules.read().classic().filter(|_| !is_pad);
        play.settings.read().theme.or_look_of(classic).id()
    };

    view! {
        <Html {..} lang=tr(|t| t.tag) data-theme=theme />
        <Title text=tr(move |t| if is_pad { t.pad_title } else { t.snake }) />
        {match room_code {
            Some(code) => Either::Left(view! { <PadPage code /> }),
            None => {
                Either::Right(
                    view! { <Game room=query::find(&parameters, "join").map(String::from) /> },
                )
            }
        }}
    }
}

/// The game, with the devices that drive it and the effects that follow it.
#[component]
fn Game(
    /// The code of a room to join.
    room: Option<String>,
) -> impl IntoView {
    let play = expect_context::<Play>();
    provide_context(Room::open(play));
    input::listen(play);
    provide_context(Online::open(play, room.as_deref()));
    sounds::follow(play);
    haptics::follow(play);
    play.keep_for_next_visit();

    view! { <GamePage /> }
}
