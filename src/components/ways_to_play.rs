use leptos::ev;
use leptos::prelude::*;

use snake_session::Intent;

use super::open_dialog::{Dialog, OpenDialog};
use crate::platform::time;
use crate::state::Play;
use crate::text::tr;

const CHALLENGES: &str = include_str!("art/challenges.svg");
const DAILY: &str = include_str!("art/daily.svg");
const RELAXED: &str = include_str!("art/relaxed.svg");
const FRIENDS: &str = include_str!("art/friends.svg");
const MORE: &str = include_str!("art/more.svg");

/// The row of pictures under Start.
#[component]
pub fn WaysToPlay() -> impl IntoView {
    let (play, dialog) = (expect_context::<Play>(), expect_context::<OpenDialog>());
    // A menu at rest runs no timer, so it looks at the date when the player comes back to it.
    let (now, set_now) = signal(time::moment());
    let returning = window_event_listener(ev::focus, move |_| set_now.set(time::moment()));
    on_cleanup(move || returning.remove());
    let streak = move || play.records.read().streak(now.get());

    view! {
        <div class="ways">
            <button type="button" on:click=move |_| dialog.show(Dialog::Challenges)>
                <Picture art=CHALLENGES label=tr(|t| t.challenges.name) />
            </button>
            <button type="button" on:click=move |_| play.send(Intent::PlayDaily)>
                <Picture art=DAILY label=tr(|t| t.daily) />
                <b
                    hidden=move || streak() == 0
                    class="badge streak"
                    role="img"
                    aria-label=tr(move |t| (t.streak)(streak()))
                >
                    {streak}
                </b>

            </button>
            <button type="button" on:click=move |_| play.send(Intent::PlayRelaxed)>
                <Picture art=RELAXED label=tr(|t| t.relaxed) />
            </button>
            <button type="button" on:click=move |_| play.send(Intent::OpenLobby)>
                <Picture art=FRIENDS label=tr(|t| t.friends) />
            </button>
            <button type="button" on:click=move |_| dialog.show(Dialog::More)>
                <Picture art=MORE label=tr(|t| t.more) />
            </button>
        </div>
    }
}

#[component]
fn Picture(art: &'static str, label: Signal<String>) -> impl IntoView {
    view! {
        <span class="picture" aria-hidden="true" inner_html=art />
        <span>{label}</span>
    }
}
