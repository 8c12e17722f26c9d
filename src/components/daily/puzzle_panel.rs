use leptos::prelude::*;
use snake_session::intent::Navigation;
use snake_session::modes::{GameTitle, QuickStart};
use snake_session::platform::WallTime;
use snake_session::progress::RequestedDay;

use crate::components::medals::StarRow;
use crate::components::puzzles::DailyPuzzleShare;
use crate::components::ui::{Button, LiveText, icon};
use crate::state::{RecordsContext, use_records, use_send};
use crate::text::{tr, tr_with};

/// How the puzzle of one day stands, and the ways to play it, to share it and to go on to another.
#[component]
pub fn PuzzlePanel(day: u32, now: ReadSignal<WallTime>) -> impl IntoView {
    let RecordsContext {
        records,
        wants_daily_puzzles,
        ..
    } = use_records();
    let send = use_send();
    let play =
        move |day| send(Navigation::Play(QuickStart::DailyPuzzle(RequestedDay::On(day))).into());
    let solved = move || records.read().daily_puzzles().on(day);
    let another = move || {
        records
            .read()
            .daily_puzzles()
            .another_like(day, now.get().day())
    };
    let standing = tr_with(move |t| match solved() {
        _ if wants_daily_puzzles.get() => t.get("daily-loading"),
        Some(solved) => t.format(
            "puzzle-steps-and-fewest",
            &[("steps", &solved.steps), ("fewest", &solved.par)],
        ),
        None => t.get("daily-not-solved"),
    });
    let stars = move || solved().map(|solved| solved.stars).unwrap_or_default();

    view! {
        <section class="day-panel">
            <header>
                <b>{tr_with(move |t| t.title(&GameTitle::DailyPuzzle(day)))}</b>
                <small><StarRow stars /> " " <LiveText text=standing /></small>
                <small>{tr("daily-puzzle-note")}</small>
                <Button
                    label=tr("puzzle-solve")
                    icon=icon::BULB
                    look="primary"
                    on_press=move || play(day)
                />
            </header>
            <div class="tabs">
                <Button
                    label=tr("daily-another-puzzle")
                    icon=icon::STEP_FORWARD
                    look="tab"
                    on_press=move || another().into_iter().for_each(play)
                    attr:hidden=move || another().is_none()
                />
                <Show when=move || solved().is_some()>
                    <DailyPuzzleShare day />
                </Show>
            </div>
        </section>
    }
}
