//! What the card holds after the plainer kinds of game.

use leptos::prelude::*;
use snake_session::intent::{GameIntent, Navigation};
use snake_session::play::GameSummary;
use snake_session::progress::MedalCategory;
use snake_session::route::ReplayLink;
use snake_session::settings::SettingChange;

use super::figures::ResultFigures;
use super::share::{Share, WatchLink};
use crate::components::medals::{MedalProgress, NewMedal, Rewards};
use crate::components::modes::DifficultySelect;
use crate::components::ui::{Button, icon};
use crate::state::{BoardContext, SettingsContext, sending, setting, use_board, use_settings};
use crate::text::tr;

#[component]
pub fn SoloResult(
    summary: GameSummary,
    #[prop(optional)] offers_difficulty: bool,
) -> impl IntoView {
    let SettingsContext { setup, launch, .. } = use_settings();
    let BoardContext { rules, .. } = use_board();
    // The target is for the game that Restart would deal, whose difficulty is chosen here.
    let category = MedalCategory::of(&rules.get_untracked())
        .or(MedalCategory::of(&setup.get_untracked().rules(1, (0, 0))));
    // Plain Snake's medals show only once one is near, as the next goal.
    let category = category.filter(|&category| {
        category != MedalCategory::Plain && offers_difficulty && launch.get_untracked().is_plain()
    });
    let difficulty =
        || view! { <DifficultySelect setup on_change=setting(SettingChange::Difficulty) /> };
    let race = summary.race.clone();
    view! {
        <ResultFigures summary=summary.clone() />
        {summary.new_medal.map(|medal| view! { <NewMedal medal /> })}
        {category.map(|category| view! { <MedalProgress category /> })}
        <Rewards rewards=summary.rewards.clone() />
        {offers_difficulty.then(difficulty)}
        <AgainOrExit />
        <Share summary>
            <RaceButton race look="tab" />
        </Share>
    }
}

#[component]
pub fn ReplayResult(summary: GameSummary) -> impl IntoView {
    let look = if summary.race.is_some() {
        "wide"
    } else {
        "primary"
    };
    view! {
        <ResultFigures summary=summary.clone() />
        <RaceButton race=summary.race.clone() look="primary" />
        <div class="actions">
            <WatchLink
                code=summary.entry.replay.clone()
                label=tr("result-watch-again")
                look
            />
            <Button label=tr("button-exit") on_press=sending(Navigation::Back) />
        </div>
        <Share summary is_replay=true />
    }
}

/// The result card after a demonstrated win, or after a friend's run that was watched from a
/// result.
#[component]
pub fn ShownWinResult(summary: GameSummary) -> impl IntoView {
    let (race, code) = (summary.race.clone(), summary.entry.replay.clone());

    view! {
        <div class="actions">
            <Button
                label=tr("result-try-it")
                icon=icon::PLAY
                look="primary"
                on_press=sending(GameIntent::GoOn)
            />
            <Button label=tr("button-exit") on_press=sending(Navigation::Back) />
        </div>
        <Share summary is_replay=true>
            <WatchLink code label=tr("result-watch-again") look="tab" />
            <RaceButton race look="tab" />
        </Share>
    }
}

#[component]
pub fn PartyResult(summary: GameSummary) -> impl IntoView {
    let again = if summary.is_won {
        tr("party-rematch")
    } else {
        tr("party-next-round")
    };
    view! {
        <ResultFigures summary=summary.clone() />
        <AgainOrExit again />
        <Share summary />
    }
}

#[component]
pub fn AgainOrExit(#[prop(default = tr("button-restart"))] again: Signal<String>) -> impl IntoView {
    view! {
        <div class="actions">
            <Button
                label=again
                icon=icon::RESTART
                look="primary"
                on_press=sending(GameIntent::Restart)
            />
            <Button label=tr("button-exit") on_press=sending(Navigation::Back) />
        </div>
    }
}

#[component]
pub fn RaceButton(race: Option<ReplayLink>, look: &'static str) -> impl IntoView {
    let on_press = sending(Navigation::Follow(race?));
    Some(view! { <Button label=tr("result-race") icon=icon::FLAG look on_press /> })
}
