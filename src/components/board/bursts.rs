//! The brief marks of whatever has just happened.

use leptos::prelude::*;
use snake_session::cue::{Burst, Cue, Morsel, Spray};
use snake_session::setup::Snack;

use super::art::{self, snack_art};
use super::pieces::place;
use crate::state::Scene;

#[component]
pub fn Bursts(scene: Scene, snack: Snack) -> impl IntoView {
    let bursts = move || {
        // A board that jumps from state to state has no moment in which to show them.
        let has_time = scene.stride.get_untracked().is_some();
        let events = scene
            .latest
            .get()
            .events
            .into_iter()
            .filter(move |_| has_time);
        events.filter_map(|event| Cue::of(event, 0).burst)
    };
    let show = move |burst: Burst| {
        let class = match burst.spray {
            Spray::Crumbs => "burst",
            Spray::Gold => "burst golden",
            Spray::Rope => "burst golden roped",
            Spray::Rubble => "burst rubble",
        };
        let morsel = burst.morsel.map(|morsel| match morsel {
            Morsel::Food => snack_art(snack),
            Morsel::Star => art::STAR,
            Morsel::GoldenApple => art::GOLDEN,
        });
        view! {
            <div class=class style=place(burst.cell)>
                {burst.points.map(|points| format!("+{points}"))}
            </div>
            <div class="morsel" style=place(burst.cell) inner_html=morsel />
        }
    };
    view! { <For each=bursts key=|&burst| burst children=show /> }
}
