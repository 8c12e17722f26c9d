use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;
use snake_session::day::Day;
use snake_session::{Intent, Moment, Way};

use super::boast::Boast;
use super::table::DayTable;
use crate::components::medals::MedalBar;
use crate::components::results::{ReplayButtons, ShareButton};
use crate::components::ui::{Button, icon};
use crate::platform::time;
use crate::state::{Library, sending};
use crate::text::{tr, tr_with};

/// The time of day, for as long as the calling component shows.
pub fn use_now() -> Signal<Moment> {
    let (now, set_now) = signal(time::moment());
    use_interval_fn(move || set_now.set(time::moment()), 1000);
    now.into()
}

/// How today's daily stands. Its best run can be watched, raced and shared.
#[component]
pub fn TodaysDaily(day: Day, now: Signal<Moment>) -> impl IntoView {
    let Library { records, .. } = expect_context();
    let standing = Memo::new(move |_| records.read().standing(day));
    let score = Signal::derive(move || standing.read().score());
    let note = tr_with(move |t| (t.daily_standing)(score.get(), records.read().streak(now.get())));
    let ways_on = move || {
        let best = standing.get().best?;
        let text = Boast::new(day, standing.get()).message();
        Some(view! {
            <div class="tabs">
                <ReplayButtons code=best.replay />
                <ShareButton copy_label=tr(|t| t.copy_result) text />
            </div>
        })
    };

    view! {
        <section class="todays-daily">
            <header>
                <b prop:textContent=tr_with(move |t| t.day_with_twists(day)) />
                <small prop:textContent=note />
                <small prop:textContent=tr_with(move |t| t.until_next_daily(now.get())) />
                <Button
                    label=tr(|t| t.play_match)
                    icon=icon::PLAY
                    look="primary"
                    on_press=sending(Intent::Play(Way::Daily))
                />
            </header>
            <MedalBar marks=day.marks() score />
            <DayTable day />
            {ways_on}
        </section>
    }
}
