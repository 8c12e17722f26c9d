//! Medals and stars, and what they unlock.
//!
//! May use: `ui`.

mod stars;

pub use stars::{StarRow, star};

use leptos::prelude::*;
use snake_session::progress::{Medal, MedalCategory, MedalTargets, Unlockable};
use snake_session::settings::Choice;

use crate::components::ui::LiveText;
use crate::state::{RecordsContext, SettingsContext, use_records, use_settings};
use crate::text::{Named, tr_with};

/// A disc in its metal, with one to three pips for those who cannot tell the colours.
#[component]
pub fn MedalDisc(#[prop(into)] medal: Signal<Medal>) -> impl IntoView {
    view! {
        <i
            class=move || format!("medal {}", medal.get().id())
            role="img"
            aria-label=tr_with(move |t| medal.get().name(t))
        />
    }
}

/// How far `score` has come towards gold, past the marks for the three medals.
#[component]
pub fn MedalBar(targets: MedalTargets, #[prop(into)] score: Signal<u32>) -> impl IntoView {
    let mark = move |(medal, mark): (Medal, u32)| {
        let is_won = move || score.get() >= mark;
        view! {
            <li class:won=is_won style=format!("--at:{mark}")>
                <MedalDisc medal />
                <b>{mark}</b>
            </li>
        }
    };

    view! {
        <ol
            class="medal-bar"
            style=move || format!("--score:{};--gold-at:{}", score.get(), targets.0[2])
        >
            {targets.each().map(mark).collect_view()}
        </ol>
    }
}

/// The player's medal in a category, and what the next takes if the chosen game can earn
/// it.
#[component]
pub fn MedalProgress(category: MedalCategory) -> impl IntoView {
    let RecordsContext { records, .. } = use_records();
    let SettingsContext { setup, launch, .. } = use_settings();
    let medal = Memo::new(move |_| records.read().medal_in(category));
    let is_in_reach = move || launch.get().is_plain() && category.can_be_earned_with(setup.get());

    view! {
        <small class="medal-progress">
            <MedalDisc medal />
            <span class:absent=move || !is_in_reach()>
                <LiveText text=tr_with(move |t| t.next_in(category, medal.get())) />
            </span>
        </small>
    }
}

/// The medal that a game has just earned.
#[component]
pub fn NewMedal(medal: Medal) -> impl IntoView {
    view! { <b class="badge earned">{tr_with(move |t| t.medal_earned(medal))}</b> }
}

/// The skins and foods that a game has just unlocked.
#[component]
pub fn Rewards(rewards: Vec<Unlockable>) -> impl IntoView {
    let badge = |reward: Unlockable| {
        view! { <b class="badge">{tr_with(move |t| t.format("result-unlocked", &[("name", &t.reward(reward))]))}</b> }
    };
    rewards.into_iter().map(badge).collect_view()
}
