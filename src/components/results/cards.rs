//! What the card holds after the plainer kinds of game.

use leptos::prelude::*;
use snake_session::setup::Setting;
use snake_session::{Intent, Link, Summary};

use super::figures::ResultFigures;
use super::share::Share;
use crate::components::difficulty_select::DifficultySelect;
use crate::components::ui::{Button, icon};
use crate::state::{Choices, sending, setting};
use crate::text::tr;

#[component]
pub fn SoloResult(summary: Summary, #[prop(optional)] offers_difficulty: bool) -> impl IntoView {
    let Choices { setup, .. } = expect_context();
    let difficulty = || view! { <DifficultySelect setup on_change=setting(Setting::Difficulty) /> };
    let race = summary.race.clone();
    view! {
        <ResultFigures summary=summary.clone() />
        {offers_difficulty.then(difficulty)}
        <AgainOrExit />
        <Share summary>
            <RaceButton race look="tab" />
        </Share>
    }
}

#[component]
pub fn ReplayResult(summary: Summary) -> impl IntoView {
    let look = if summary.race.is_some() {
        "wide"
    } else {
        "primary"
    };
    view! {
        <ResultFigures summary=summary.clone() />
        <RaceButton race=summary.race.clone() look="primary" />
        <AgainOrExit look />
        <Share summary />
    }
}

#[component]
pub fn PartyResult(summary: Summary) -> impl IntoView {
    let again = if summary.is_won {
        tr(|t| t.rematch)
    } else {
        tr(|t| t.next_round)
    };
    view! {
        <ResultFigures summary=summary.clone() />
        <AgainOrExit again />
        <Share summary />
    }
}

#[component]
pub fn AgainOrExit(
    #[prop(default = tr(|t| t.restart))] again: Signal<String>,
    #[prop(default = "primary")] look: &'static str,
) -> impl IntoView {
    view! {
        <div class="actions">
            <Button label=again icon=icon::RESTART look on_press=sending(Intent::Restart) />
            <Button label=tr(|t| t.exit) on_press=sending(Intent::Exit) />
        </div>
    }
}

#[component]
pub fn RaceButton(race: Option<Link>, look: &'static str) -> impl IntoView {
    let on_press = sending(Intent::Follow(race?));
    Some(view! { <Button label=tr(|t| t.race) icon=icon::FLAG look on_press /> })
}
