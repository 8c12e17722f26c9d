use leptos::ev;
use leptos::prelude::*;
use snake_session::intent::Navigation;
use snake_session::modes::QuickStart;
use snake_session::progress::DailyDate;
use snake_session::route::Dialog;

use crate::components::ui::LiveText;
use crate::platform::time;
use crate::state::{RecordsContext, sending, use_records};
use crate::text::{Named, tr, tr_with};

const CHALLENGES: &str = include_str!("../art/challenges.svg");
const PUZZLES: &str = include_str!("../art/puzzles.svg");
const DAILY: &str = include_str!("../art/daily.svg");
const RELAXED: &str = include_str!("../art/relaxed.svg");
const FRIENDS: &str = include_str!("../art/friends.svg");
const MODES: &str = include_str!("../art/modes.svg");

/// The pictures under Start.
#[component]
pub fn ModeTiles() -> impl IntoView {
    view! {
        <div class="ways">
            <Tile
                art=CHALLENGES
                label=tr("menu-challenges")
                note=tr("menu-challenges-note")
                to=Navigation::Open(Dialog::Challenges)
            />
            <Tile
                art=PUZZLES
                label=tr("menu-puzzles")
                note=tr("menu-puzzles-note")
                to=Navigation::Open(Dialog::Puzzles)
            />
            <DailyTile />
            <Tile
                art=RELAXED
                label=tr("menu-relaxed")
                note=tr("menu-relaxed-note")
                to=Navigation::Play(QuickStart::Relaxed)
            />
            <Tile
                art=FRIENDS
                label=tr("menu-friends")
                note=tr("menu-friends-note")
                to=Navigation::Open(Dialog::Lobby)
            />
            <Tile
                art=MODES
                label=tr("menu-modes")
                note=tr("menu-modes-note")
                to=Navigation::Open(Dialog::Modes)
            />
        </div>
    }
}

/// The tile that names today's twist and the puzzle, with a tick on what is done, and the streak.
#[component]
fn DailyTile() -> impl IntoView {
    let RecordsContext { records, .. } = use_records();
    // A menu at rest runs no timer, so it looks at the date when the player comes back to it.
    let (now, set_now) = signal(time::wall_time());
    let returning = window_event_listener(ev::focus, move |_| set_now.set(time::wall_time()));
    on_cleanup(move || returning.remove());
    let streak = move || records.read().streak(now.get());
    let note = tr_with(move |t| {
        let (today, records) = (now.get().day(), records.get());
        let twist = DailyDate::on(today).deal().0.twists().iter().last();
        let tick = |is_done| if is_done { "✓" } else { "" };
        format!(
            "{}{} · {}{}",
            twist.map_or(t.get("page-title"), |twist| twist.name(t)),
            tick(records.standing_on(today).is_some()),
            t.get("puzzle-title"),
            tick(records.daily_puzzles().on(today).is_some()),
        )
    });

    view! {
        <Tile art=DAILY label=tr("menu-daily") note to=Navigation::Open(Dialog::Daily)>
            <b
                hidden=move || streak() == 0
                class="badge streak"
                role="img"
                aria-label=tr_with(move |t| t.format("menu-streak", &[("days", &streak())]))
            >
                {streak}
            </b>
        </Tile>
    }
}

#[component]
fn Tile(
    art: &'static str,
    label: Signal<String>,
    /// A few words on what the tile holds. They describe the button, and are no part of its name.
    note: Signal<String>,
    to: Navigation,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let go = sending(to);
    view! {
        <button type="button" title=note on:click=move |_| go.run(())>
            <span class="picture" aria-hidden="true" inner_html=art />
            <span>{label}</span>
            <small aria-hidden="true"><LiveText text=note /></small>
            {children.map(|children| children())}
        </button>
    }
}
