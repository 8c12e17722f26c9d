use leptos::prelude::*;
use snake_session::play::GameSummary;
use snake_session::progress::DailyDate;
use snake_session::settings::Choice;

use super::share_text::ShareText;
use super::table::DayTable;
use super::today::{TodaysButton, use_now};
use crate::components::medals::{MedalBar, MedalDisc, Rewards};
use crate::components::results::{AgainOrExit, Share};
use crate::components::ui::LiveText;
use crate::state::{GameContext, RecordsContext, use_game, use_records};
use crate::text::{tr, tr_number, tr_with};

/// The day's best and its medal, whatever this try scored.
#[component]
pub fn DailyResult(summary: GameSummary, day: DailyDate) -> impl IntoView {
    let RecordsContext { records, .. } = use_records();
    let now = use_now();
    let standing = Memo::new(move |_| records.read().standing(day));
    let (best, medal) = (
        Memo::new(move |_| standing.read().score()),
        Memo::new(move |_| standing.read().medal()),
    );
    let share_text = ShareText::new(day, now);
    let GameContext { challenger, .. } = use_game();
    let beaten = tr_with(move |t| t.beaten(&challenger.get().unwrap_or_default()));
    let beaten_badge = move || view! { <b class="badge earned"><LiveText text=beaten /></b> };

    view! {
        <div class="day-standing" data-medal=move || medal.get().id()>
            <MedalBar targets=day.targets() score=best />
            <dl class="figures">
                <div>
                    <dt>{tr("daily-this-try")}</dt>
                    <dd>{tr_number(summary.entry.score)}</dd>
                </div>
                <div>
                    <dt>{tr("daily-days-best")}</dt>
                    <dd>
                        {tr_with(move |t| t.number(best.get()))} <MedalDisc medal />
                        <small hidden=move || !standing.read().is_late>{tr("daily-late")}</small>
                    </dd>
                </div>
            </dl>
        </div>
        {summary.has_beaten_ghost.then(beaten_badge)}
        <Rewards rewards=summary.rewards.clone() />
        <AgainOrExit />
        <TodaysButton day now />
        <DayTable day />
        <a class="share-line" data-share-link="" href=share_text.link target="_blank">
            {share_text.line}
            <small hidden=move || { now.get().day() > day.index }>
                <LiveText text=tr_with(move |t| t.until_next_daily(now.get())) />
            </small>
        </a>
        <Share summary line=share_text.message() />
    }
}
