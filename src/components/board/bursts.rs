//! The brief marks of whatever has just happened.

use leptos::prelude::*;
use snake_core::{Cell, Event};
use snake_session::setup::Snack;

use super::art::{self, snack_art};
use super::pieces::place;
use crate::state::Scene;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Burst {
    cell: Cell,
    look: &'static str,
    points: Option<u32>,
    /// The head is still on its way, so what it takes lingers for a moment.
    morsel: &'static str,
}

#[component]
pub fn Bursts(scene: Scene, snack: Snack) -> impl IntoView {
    let bursts = move || {
        // A board that jumps from state to state has no moment in which to show them.
        let has_time = scene.stride.read_untracked().is_some();
        let events = scene.events.get().into_iter().filter(move |_| has_time);
        events.filter_map(move |event| Burst::of(event, snack_art(snack)))
    };
    view! {
        <For each=bursts key=|&burst| burst let:burst>
            <div class=format!("burst {}", burst.look) style=place(burst.cell)>
                {burst.points.map(|points| format!("+{points}"))}
            </div>
            <div class="morsel" style=place(burst.cell) inner_html=burst.morsel />
        </For>
    }
}

impl Burst {
    fn of(event: Event, fruit: &'static str) -> Option<Self> {
        let (cell, look, points, morsel) = match event {
            Event::Ate { cell, .. } => (cell, "", None, fruit),
            Event::TookBonus { cell, points, .. } => (cell, "golden", Some(points), art::STAR),
            Event::Lassoed { cell, points, .. } => (cell, "golden", Some(points), fruit),
            Event::Banked { cell, points, .. } => (cell, "golden", Some(points), ""),
            Event::TookGolden { cell } => (cell, "golden", None, art::GOLDEN),
            Event::Unlocked { cell, .. } => (cell, "golden", None, ""),
            Event::Drilled { cell, points, .. } => (cell, "rubble", Some(points), ""),
            Event::Smashed { cell } | Event::Rotted { cell } => (cell, "rubble", None, ""),
            _ => return None,
        };
        Some(Self {
            cell,
            look,
            points,
            morsel,
        })
    }
}
