use leptos::ev::MouseEvent;
use leptos::prelude::*;
use snake_session::intent::{Intent, Navigation};
use snake_session::play::GameSummary;
use snake_session::route::ReplayLink;

use super::share_button::ShareButton;
use super::signature::use_signed_link;
use crate::components::ui::{Icon, icon};
use crate::state::use_send;
use crate::text::{tr, tr_with};

/// The buttons that watch and share a finished game. A game too long for a link has none.
#[component]
pub fn Share(
    summary: GameSummary,
    /// The text to share instead of the link to this game.
    #[prop(optional)]
    line: Option<Signal<String>>,
    /// Whether the game was in an online room, which must stay open during the replay and has a
    /// link of its own.
    #[prop(optional)]
    is_in_room: bool,
    /// Whether the replay has a button of its own on the card.
    #[prop(optional)]
    is_replay: bool,
    /// An extra button for the row.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let (code, is_signed) = (summary.entry.replay, summary.is_own);

    let (copy_label, text) = match line {
        Some(line) => (tr("button-copy-result"), line),
        None => (
            tr_with(move |t| {
                if is_in_room {
                    t.get("room-copy-replay")
                } else {
                    t.get("button-copy-link")
                }
            }),
            use_signed_link(ReplayLink::Beat, &code, is_signed),
        ),
    };
    (!code.is_empty()).then(|| {
        view! {
            <div class="tabs">
                {(!is_replay).then(|| {
                    let (code, label) = (code.clone(), tr("result-watch-replay"));
                    view! { <WatchLink code label look="tab" is_in_room /> }
                })}
                {children.map(|children| children())}
                <ShareButton copy_label text is_signed />
            </div>
        }
    })
}

/// The link to a game's replay, which a plain press plays in this tab.
#[component]
pub fn WatchLink(
    code: String,
    label: Signal<String>,
    look: &'static str,
    #[prop(optional)] is_in_room: bool,
) -> impl IntoView {
    let (send, href) = (
        use_send(),
        use_signed_link(ReplayLink::Replay, &code, false),
    );
    let replay = ReplayLink::Replay(code.into());
    let watch = move |event: MouseEvent| {
        // With a modifier, the link opens in another tab as links do.
        if !(is_in_room || event.ctrl_key() || event.meta_key() || event.shift_key()) {
            event.prevent_default();
            send(Intent::Go(Navigation::Follow(replay.clone())));
        }
    };
    view! {
        <a
            class=format!("button {look}")
            data-replay-link=""
            target=is_in_room.then_some("_blank")
            href=href
            on:click=watch
        >
            <Icon path=icon::EYE />
            <span>{label}</span>
        </a>
    }
}
