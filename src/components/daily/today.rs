//! What changes at midnight.

use leptos::prelude::*;
use leptos_use_interval_fn::use_interval_fn;
use snake_session::intent::Navigation;
use snake_session::modes::QuickStart;
use snake_session::platform::WallTime;
use snake_session::progress::DailyDate;

use crate::components::ui::{Button, icon};
use crate::platform::time;
use crate::state::sending;
use crate::text::tr;

/// The time of day, for as long as the calling component shows.
pub fn use_now() -> ReadSignal<WallTime> {
    let (now, set_now) = signal(time::wall_time());
    use_interval_fn(move || set_now.set(time::wall_time()), 1000);
    now
}

/// A button that leads to today's daily, shown once `day` is no longer today.
#[component]
pub fn TodaysButton(day: DailyDate, now: ReadSignal<WallTime>) -> impl IntoView {
    view! {
        <Show when=move || { now.get().day() > day.index }>
            <Button
                label=tr("next-daily")
                icon=icon::PLAY
                look="todays"
                on_press=sending(Navigation::Play(QuickStart::Daily))
            />
        </Show>
    }
}
