use std::sync::Arc;

use leptos::prelude::*;
use snake_session::Link;
use snake_session::campaign::Stop;

use crate::components::results::{ShareButton, use_signed_link};
use crate::platform::address;
use crate::state::Contest;
use crate::text::{tr, tr_with};

/// "Can you do it in 19?", with a link that holds no move.
#[component]
pub fn PuzzleShare(
    stop: Option<&'static Stop>,
    code: Arc<str>,
    steps: u32,
    /// One more way on.
    children: Children,
) -> impl IntoView {
    let Contest { title, .. } = expect_context();
    let link = match stop {
        Some(stop) => Signal::stored(address::of_stop(stop)),
        None => use_signed_link(Link::Challenge, &code, false),
    };
    let text = tr_with(move |t| {
        format!(
            "{} {}",
            (t.puzzles.dare)(&t.title(&title.get()), steps),
            link.get()
        )
    });

    view! {
        <div class="tabs">
            {children()} <ShareButton copy_label=tr(|t| t.copy_link) text is_signed=false />
        </div>
    }
}
