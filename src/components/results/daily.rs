use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;
use snake_core::Daily;
use snake_session::Moment;
use snake_session::store::Entry;

use super::medals::Medals;
use super::replay_buttons::ReplayButtons;
use super::share_button::ShareButton;
use super::signature::use_signed_link;
use crate::platform::time;
use crate::state::Play;
use crate::text::tr;

/// The time of day, for as long as the calling component shows.
fn use_now() -> Memo<Moment> {
    let (now, set_now) = signal(time::moment());
    use_interval_fn(move || set_now.set(time::moment()), 1000);
    Memo::new(move |_| now.get())
}

/// The line with which a player shows off a daily.
pub fn use_daily_result(day: u32, score: u32, code: &str) -> Signal<String> {
    let Play { records, .. } = expect_context();
    let link = use_signed_link("beat", code);
    tr(move |t| {
        let streak = records.read().streak(time::moment());
        format!(
            "{} {}",
            (t.daily_result)(&time::iso_date(day), score, streak),
            link.get()
        )
    })
}

#[component]
pub fn NextDaily() -> impl IntoView {
    let (Play { records, .. }, now) = (expect_context(), use_now());
    let line = tr(move |t| {
        let streak = (t.streak)(records.read().streak(now.get()));
        format!("{} · {streak} · {}", t.daily, t.until_next_daily(now.get()))
    });
    view! { <p class="hint" prop:textContent=line /> }
}

/// How today's daily stands. Its best run can be watched, raced and shared.
#[component]
pub fn TodaysDaily() -> impl IntoView {
    let Play { records, .. } = expect_context();
    let now = use_now();
    let day = Memo::new(move |_| now.get().day());
    let best = Memo::new(move |_| {
        let day = day.get();
        Some((day, records.read().daily_best(day)?.clone()))
    });
    let title = tr(move |t| {
        let features = t.features(&Daily::featured(day.get()).rules());
        format!("{} · {}", t.daily, features[1..].join(" · "))
    });
    let score = Signal::derive(move || best.get().map_or(0, |(_, best)| best.score));
    let standing = tr(move |t| {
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
