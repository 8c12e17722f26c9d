//! Builds the shared state, and shows either the game or the phone's gamepad.

use leptos::prelude::*;
use leptos_meta::{Html, Title, provide_meta_context};

use crate::choice::Choice;
use crate::components::{GamePage, PadPage};
use crate::notice::Notices;
use crate::phone::Room;
use crate::platform::address;
use crate::play::Play;
use crate::setup::{Launch, query};
use crate::store::Store;
use crate::text::{Language, compose};
use crate::{input, sounds};

#[component]
pub fn App() -> impl IntoView {
    provide_meta_context();
    let notices = Notices::default();
    let store = Store::open(notices);
    let parameters = address::parameters();
    let (launch, complaints) = query::apply(&parameters, &mut store.settings.write());
    complaints
        .into_iter()
        .for_each(|complaint| notices.say(complaint));

    let language = Memo::new(move |_| {
        store
            .settings
            .read()
            .language
            .unwrap_or_else(Language::of_browser)
    });
    provide_context(store);
    provide_context(language);

    let page = match query::find(&parameters, "pad") {
        Some(code) => view! { <PadPage code=code.to_owned() /> }.into_any(),
        None => game(store, launch).into_any(),
    };
    let play = use_context::<&Play>();
    let theme = move || {
        let classic = play.and_then(|play| play.scene.rules.read().classic());
        store.settings.read().theme.or_look_of(classic)
    };
    let title = move || {
        if play.is_some() {
            language.get().text().snake
        } else {
            language.get().text().pad_title
        }
    };

    view! {
        <Html
            {..}
            lang=compose(move |_| language.get().tag().into())
            data-theme=compose(move |_| theme().id().into())
        />
        <Title text=title />
        {page}
    }
}

/// Connects the devices and the listeners to one [`Play`].
fn game(store: &'static Store, launch: Launch) -> impl IntoView {
    let play = Play::new(store, launch);
    let room = Room::new(play);
    provide_context(play);
    provide_context(room);
    input::listen(play, room);
    sounds::listen(play);
    view! { <GamePage /> }
}
