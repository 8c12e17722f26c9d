use leptos::prelude::*;
use snake_core::Difficulty;
use snake_session::settings::{Choice, GameSetup};

use crate::components::ui::{Select, SelectOption};
use crate::text::{tr, tr_with, use_text};

const CUSTOM: &str = "custom";

/// The difficulty of the next game, or the classic or custom pace that stands in for it.
#[component]
pub fn DifficultySelect(
    #[prop(into)] setup: Signal<GameSetup>,
    #[prop(into)] on_change: Callback<Difficulty>,
) -> impl IntoView {
    let text = use_text();
    let paced_classic = move || {
        setup
            .get()
            .classic
            .filter(|classic| !classic.takes_difficulty())
    };
    let is_custom = move || setup.get().classic.is_none() && setup.get().custom_pace.is_some();

    let items = move || {
        if let Some(classic) = paced_classic() {
            return vec![SelectOption::of(classic, &text.read())];
        }
        let item = |&difficulty: &Difficulty| {
            SelectOption::of(difficulty, &text.read())
                .under(text.read().speed_of(difficulty.pace()))
        };
        let mut items: Vec<SelectOption> = Difficulty::ALL.iter().map(item).collect();
        items.extend(
            is_custom()
                .then(|| SelectOption::new(CUSTOM, text.read().get("menu-custom-difficulty"))),
        );
        items
    };
    let value = move || match paced_classic() {
        Some(classic) => classic.id().to_owned(),
        None if is_custom() => CUSTOM.to_owned(),
        None => setup.get().difficulty.id().to_owned(),
    };
    let choose = move |id: String| {
        if let Some(difficulty) = Difficulty::from_id(&id) {
            on_change.run(difficulty);
        }
    };

    view! {
        <Select
            label=tr("menu-difficulty")
            note=tr_with(move |t| t.speed_of(setup.get().rules(1, (0, 0)).pace()))
            items
            value
            on_change=choose
            disabled=move || paced_classic().is_some()
        />
    }
}
