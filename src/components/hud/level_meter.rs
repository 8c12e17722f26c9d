use leptos::prelude::*;
use snake_core::Event;

use crate::components::board::PerGame;
use crate::components::ui::LiveText;
use crate::state::BoardContext;
use crate::text::tr;

/// The level and the progress to the next. A new level flashes here, where it covers no cell.
#[component]
pub fn LevelMeter(board: BoardContext) -> impl IntoView {
    let pace = move || board.rules.read().pace();
    let just_reached = move || {
        board
            .latest
            .get()
            .events
            .iter()
            .find_map(|event| match *event {
                Event::Levelled(level) => Some(level),
                _ => None,
            })
    };
    view! {
        <span data-level=""><LiveText text=move || board.level.get().to_string() /></span>
        <progress
            aria-label=tr("panel-level-progress")
            max=move || pace().foods_per_level()
            value=move || pace().progress(board.eaten.get())
        />
        <PerGame board>
            <For
                each=just_reached
                key=|&level| level
                children=|_| view! { <i class="level-up" /> }
            />
        </PerGame>
    }
}
