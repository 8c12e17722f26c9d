use leptos::prelude::*;
use snake_session::Summary;
use snake_session::choice::Choice;
use snake_session::day::Day;

use super::boast::Boast;
use super::table::DayTable;
use super::today::use_now;
use crate::components::medals::{MedalBar, MedalDisc, Rewards};
use crate::components::results::{AgainOrExit, Share};
use crate::state::Library;
use crate::text::{tr, tr_with};

/// The day's best and its medal, whatever this try scored.
#[component]
pub fn DailyResult(summary: Summary, day: Day) -> impl IntoView {
    let (Library { records, .. }, now) = (expect_context(), use_now());
    let standing = records.read_untracked().standing(day);
    let (best, medal, is_late) = (standing.score(), standing.medal(), standing.is_late);
    let (marks, boast) = (standing.marks, Boast::new(day, standing));

    view! {
        <div class="day-standing" data-medal=medal.id()>
            <MedalBar marks score=best />
            <dl class="figures">
                <div>
                    <dt>{tr(|t| t.this_try)}</dt>
                    <dd>{summary.entry.score}</dd>
                </div>
                <div>
                    <dt>{tr(|t| t.days_best)}</dt>
                    <dd>
                        {best} <MedalDisc medal /> <small hidden=!is_late>{tr(|t| t.late)}</small>
                    </dd>
                </div>
            </dl>
        </div>
        <Rewards rewards=summary.rewards.clone() />
        <AgainOrExit />
        <DayTable day />
        <a class="boast" data-share-link="" href=boast.link target="_blank">
            {boast.line}
            <small prop:textContent=tr_with(move |t| t.until_next_daily(now.get())) />
        </a>
        <Share summary line=boast.message() />
    }
}
