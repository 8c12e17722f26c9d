use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;
use snake_core::Daily;
use snake_session::store::Entry;
use snake_session::{Link, Moment, Summary};

use super::cards::{AgainOrExit, RaceButton};
use super::figures::ResultFigures;
use super::medals::Medals;
use super::replay_buttons::ReplayButtons;
use super::share::Share;
use super::share_button::ShareButton;
use super::signature::use_signed_link;
use crate::platform::time;
use crate::state::Library;
use crate::text::{tr, tr_with};

/// The time of day, for as long as the calling component shows.
fn use_now() -> Memo<Moment> {
    let (now, set_now) = signal(time::moment());
    use_interval_fn(move || set_now.set(time::moment()), 1000);
    Memo::new(move |_| now.get())
}

/// The line with which a player shows off a daily.
fn use_daily_result(day: u32, score: u32, code: &str) -> Signal<String> {
    let Library { records, .. } = expect_context();
    let link = use_signed_link(Link::Beat, code, true);
    tr_with(move |t| {
        let streak = records.read().streak(time::moment());
        format!(
            "{} {}",
            (t.daily_result)(&time::iso_date(day), score, streak),
            link.get()
        )
    })
}

#[component]
pub fn DailyResult(summary: Summary, day: u32) -> impl IntoView {
    let (score, race) = (summary.entry.score, summary.race.clone());
    let line = use_daily_result(day, score, &summary.entry.replay);
    view! {
        <ResultFigures summary=summary.clone() />
        <Medals day score />
        <AgainOrExit />
        <NextDaily />
        <Share summary line>
            <RaceButton race look="tab" />
        </Share>
    }
}

#[component]
fn NextDaily() -> impl IntoView {
    let (Library { records, .. }, now) = (expect_context(), use_now());
    let line = tr_with(move |t| {
        let streak = (t.streak)(records.read().streak(now.get()));
        format!("{} · {streak} · {}", t.daily, t.until_next_daily(now.get()))
    });
    view! { <p class="hint" prop:textContent=line /> }
}

/// How today's daily stands. Its best run can be watched, raced and shared.
#[component]
pub fn TodaysDaily() -> impl IntoView {
    let Library { records, .. } = expect_context();
    let now = use_now();
    let day = Memo::new(move |_| now.get().day());
    let best = Memo::new(move |_| {
        let day = day.get();
        Some((day, records.read().daily_best(day)?.clone()))
    });
    let title = tr_with(move |t| {
        let features = t.features(&Daily::featured(day.get()).rules());
        format!("{} · {}", t.daily, features[1..].join(" · "))
    });
    let score = Signal::derive(move || best.get().map_or(0, |(_, best)| best.score));
    let standing = tr_with(move |t| {
        let standing = (t.daily_standing)(score.get(), records.read().streak(now.get()));
        format!("{standing} · {}", t.until_next_daily(now.get()))
    });
    let buttons = move |(day, best): (u32, Entry)| {
        let text = use_daily_result(day, best.score, &best.replay);
        view! {
            <ReplayButtons code=best.replay />
            <ShareButton copy_label=tr(|t| t.copy_result) text />
        }
    };

    view! {
        <div class="row todays-daily">
            <span>
                <b prop:textContent=title />
                <small prop:textContent=standing />
                {move || view! { <Medals day=day.get() score /> }}
            </span>
            {move || best.get().map(buttons)}
        </div>
    }
}
