//! Choosing a sprint, and its splits.

use leptos::prelude::*;
use snake_session::Split;
use snake_session::choice::{Choice, Spelled};
use snake_session::setup::{Distance, Setting};
use snake_session::store::Entry;

use super::ui::{Item, Select, Toggle};
use crate::state::{Choices, setting};
use crate::text::{exact_time, time_gap, tr, use_text};

#[component]
pub fn SprintSelect() -> impl IntoView {
    let (
        Choices {
            settings, setup, ..
        },
        text,
    ) = (expect_context(), use_text());
    let choose = setting(Setting::Sprint);
    let items = move || {
        let sprint = |it: &Distance| Item::new(it.id(), text.get().sprint(it.goal()));
        let none = Item::new("", text.get().challenges.no_sprint);
        [none]
            .into_iter()
            .chain(
                Distance::ALL
                    .iter()
                    .filter(|&&it| setup.get().offers(it))
                    .map(sprint),
            )
            .collect::<Vec<_>>()
    };
    view! {
        <div class="columns">
            <Select
                label=tr(|t| t.challenges.sprint)
                note=tr(|t| t.challenges.sprint_note)
                items
                value=move || setup.get().distance().spell()
                on_change=move |id| choose(Distance::from_id(&id))
            />
            <Show when=move || setup.get().sprint.is_some()>
                <Toggle
                    label=tr(|t| t.ghost)
                    note=tr(|t| t.challenges.ghost_note)
                    checked=move || settings.read().sprint_ghost
                    on_change=setting(Setting::SprintGhost)
                />
            </Show>
        </div>
    }
}

/// A sprint's time, with its splits.
#[component]
pub fn SprintFigures(entry: Entry, is_won: bool, splits: Vec<Split>) -> impl IntoView {
    let ms = entry.duration_ms;
    let split = |Split { foods, ms, gap_ms }| {
        view! {
            <li>
                <small>{foods}</small>
                {format!("{}.{:02}s", ms / 1000, ms % 1000 / 10)}
                <Gap ms=gap_ms />
            </li>
        }
    };
    view! {
        <p class="final-time" hidden=!is_won>
            <b data-time=is_won.then_some(ms)>{exact_time(ms)}</b>
            <small hidden=!entry.paused>{tr(|t| t.challenges.was_paused)}</small>
        </p>
        <ol class="splits" aria-label=tr(|t| t.challenges.splits)>
            {splits.into_iter().map(split).collect_view()}
        </ol>
    }
}

/// Ahead or behind, by its sign and its arrow as well as its colour.
#[component]
pub fn Gap(#[prop(into)] ms: Signal<Option<i64>>) -> impl IntoView {
    view! {
        <span
            class="gap"
            class:behind=move || { ms.get() > Some(0) }
            prop:textContent=move || ms.get().map(time_gap).unwrap_or_default()
        />
    }
}
