//! The page that a phone shows at `?pad=CODE`.
//!
//! May use: `friends`, `hud`, `ui`.

mod controller;
mod score;

use leptos::either::Either;
use leptos::prelude::*;

use crate::components::friends::PadCodeForm;
use crate::components::hud::NoticeList;
use crate::platform::address;
use crate::text::tr;
use controller::PadController;

#[component]
pub fn PadPage(code: String) -> impl IntoView {
    let content = match code.parse() {
        Ok(code) => Either::Left(view! { <PadController code /> }),
        Err(_) => Either::Right(view! {
            <div class="overlay">
                <div class="card">
                    <PadCodeForm typed=code />
                    <ExitLink />
                </div>
            </div>
        }),
    };
    view! {
        <main class="pad-page">
            <h1 class="unseen">{tr("page-gamepad-title")}</h1>
            {content}
            <NoticeList />
        </main>
    }
}

/// A link from the gamepad page to the game.
#[component]
fn ExitLink() -> impl IntoView {
    view! {
        <a class="button" href=address::own_page()>
            {tr("button-exit")}
        </a>
    }
}
