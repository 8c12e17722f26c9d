use leptos::prelude::*;
use snake_session::intent::{Intent, Navigation};
use snake_session::modes::QuickStart;
use snake_session::platform::WallTime;
use snake_session::progress::{DailyDate, RequestedDay};

use super::share_text::ShareText;
use super::table::DayTable;
use crate::components::medals::MedalBar;
use crate::components::results::{ReplayButtons, ShareButton};
use crate::components::ui::{Button, LiveText, icon};
use crate::platform::locale::DateForm;
use crate::state::{RecordsContext, use_records, use_send};
use crate::text::{tr, tr_with};

/// How one daily stands: its table, and the player's best run to watch, race and share.
#[component]
pub fn DayPanel(day: DailyDate, now: ReadSignal<WallTime>) -> impl IntoView {
    let RecordsContext { records, .. } = use_records();
    let send = use_send();
    let is_today = move || now.get().day() == day.index;
    let standing = Memo::new(move |_| records.read().standing(day));
    let score = Signal::derive(move || standing.read().score());
    let best = tr_with(move |t| match is_today() {
        true => t.format(
            "daily-standing",
            &[
                ("best", &score.get()),
                ("streak", &records.read().streak(now.get())),
            ],
        ),
        false => t.past_standing(&standing.read()),
    });
    let when = tr_with(move |t| match is_today() {
        true => t.until_next_daily(now.get()),
        false => t.locale.day(day.index, DateForm::DayAndMonth),
    });
    let play = move || {
        send(Intent::Go(Navigation::Play(if is_today() {
            QuickStart::Daily
        } else {
            QuickStart::Day(RequestedDay::On(day.index))
        })))
    };
    let ways_on = move || {
        let best = standing.get().best?;
        let text = ShareText::new(day, now).message();
        Some(view! {
            <div class="tabs">
                <ReplayButtons code=best.replay />
                <ShareButton copy_label=tr("button-copy-result") text />
            </div>
        })
    };

    view! {
        <section class="day-panel">
            <header>
                <b><LiveText text=tr_with(move |t| t.day_with_twists(day)) /></b>
                <small><LiveText text=best /></small>
                <small><LiveText text=when /></small>
                <Button label=tr("button-play") icon=icon::PLAY look="primary" on_press=play />
            </header>
            <MedalBar targets=day.targets() score />
            <DayTable day />
            {ways_on}
        </section>
    }
}
