//! The page that a phone shows at `?pad=CODE`.

mod controller;
mod tally;

use leptos::either::Either;
use leptos::prelude::*;

use super::friends::CodeForm;
use super::hud::NoticeList;
use crate::text::tr;
use controller::Controller;

#[component]
pub fn PadPage(code: String) -> impl IntoView {
    let content = match code.parse() {
        Ok(code) => Either::Left(view! { <Controller code /> }),
        Err(_) => Either::Right(view! {
            <div class="overlay">
                <div class="card">
                    <CodeForm typed=code />
                </div>
            </div>
        }),
    };
    view! {
        <main class="pad-page">
            <h1 class="unseen">{tr(|t| t.pad_title)}</h1>
            {content}
            <NoticeList />
        </main>
    }
}
