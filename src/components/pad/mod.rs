//! The page that a phone shows at `?pad=CODE`.

mod code_form;
mod gamepad;

use leptos::prelude::*;

pub use code_form::CodeForm;

use super::notice_list::NoticeList;
use crate::text::tr;
use gamepad::Gamepad;

#[component]
pub fn PadPage(code: String) -> impl IntoView {
    let content = match code.parse() {
        Ok(code) => view! { <Gamepad code /> }.into_any(),
        Err(_) => view! {
            <div class="overlay">
                <div class="card">
                    <CodeForm typed=code />
                </div>
            </div>
        }
        .into_any(),
    };
    view! {
        <main class="pad-page">
            <h1 class="unseen">{tr(|t| t.pad_title)}</h1>
            {content}
            <NoticeList />
        </main>
    }
}
