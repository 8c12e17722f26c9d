use leptos::prelude::*;
use snake_core::Edition;
use snake_session::intent::{Intent, SessionIntent};
use snake_session::progress::{iso_date, month_of, weekday};

use crate::components::medals::MedalDisc;
use crate::components::ui::{LiveText, ToolButton, icon};
use crate::platform::locale::DateForm;
use crate::state::{RecordsContext, use_records, use_send};
use crate::text::{Named, Text, tr, tr_number, tr_with, use_text};

/// The day number of 1970-01-05, a Monday.
const A_MONDAY: u32 = 4;

/// A month of daily medals, with a star for each solved puzzle. Any day that has come can be
/// picked.
#[component]
pub fn Calendar(#[prop(into)] today: Signal<u32>) -> impl IntoView {
    let RecordsContext { shown_day, .. } = use_records();
    let (chosen, set_chosen) = signal(shown_day.get_untracked());
    let month = Memo::new(move |_| month_of(chosen.get().unwrap_or(today.get())));
    let heading = |column| {
        let day = move |t: &Text| A_MONDAY + t.locale.first_weekday() + column;
        view! { <abbr>{tr_with(move |t| t.locale.day(day(t), DateForm::Weekday))}</abbr> }
    };
    let text = use_text();
    let first_column = move || {
        (u32::from(weekday(month.get().start)) + 7 - text.read().locale.first_weekday()) % 7 + 1
    };
    let days = move || {
        let day = |(date, index)| view! { <CalendarDay index date today=today.get() /> };
        (1..).zip(month.get()).map(day).collect_view()
    };
    let month_name = tr_with(move |t| t.locale.day(month.get().start, DateForm::MonthAndYear));

    view! {
        <section class="calendar">
            <header>
                <ToolButton
                    label=tr("records-earlier-month")
                    icon=icon::CHEVRON_LEFT
                    on_press=move || set_chosen.set(Some(month.get().start - 1))
                    attr:disabled=move || month.get().start <= Edition::FIRST_DAY
                />
                <b aria-live="polite"><LiveText text=month_name /></b>
                <ToolButton
                    label=tr("records-later-month")
                    icon=icon::CHEVRON_RIGHT
                    on_press=move || set_chosen.set(Some(month.get().end))
                    attr:disabled=move || today.get() < month.get().end
                />
            </header>
            <div class="week" aria-hidden="true">
                {(0..7).map(heading).collect_view()}
            </div>
            <div
                class="week days"
                style=move || format!("--first:{}", first_column())
            >
                {days}
            </div>
        </section>
    }
}

#[component]
fn CalendarDay(index: u32, date: u32, today: u32) -> impl IntoView {
    let RecordsContext {
        records, shown_day, ..
    } = use_records();
    let send = use_send();
    let standing = Memo::new(move |_| records.read().standing_on(index));
    let solved = move || records.read().daily_puzzles().on(index);
    let label = tr_with(move |t| {
        let mut parts = vec![t.locale.day(index, DateForm::DayAndMonth)];
        if let Some(standing) = standing.get() {
            parts.extend([
                standing.medal().name(t),
                t.format("panel-score-number", &[("score", &standing.score())]),
            ]);
            parts.extend(standing.is_late.then(|| t.get("daily-late")));
        }
        parts.extend(solved().map(|solved| {
            format!(
                "{} {}",
                t.get("puzzle-title"),
                t.format("map-stars", &[("stars", &solved.stars.count())])
            )
        }));
        t.remarks(parts)
    });

    view! {
        <button
            type="button"
            class:late=move || standing.get().is_some_and(|standing| standing.is_late)
            class:solved=move || solved().is_some()
            aria-label=label
            title=label
            aria-current=(index == today).then_some("date")
            disabled=!(Edition::FIRST_DAY..=today).contains(&index)
            aria-pressed=move || (shown_day.get().unwrap_or(today) == index).to_string()
            on:click=move |_| send(Intent::Session(SessionIntent::ShowDay(index)))
        >
            {move || standing.get().map(|standing| view! { <MedalDisc medal=standing.medal() /> })}
            <time datetime=iso_date(index)>{tr_number(date)}</time>
        </button>
    }
}
