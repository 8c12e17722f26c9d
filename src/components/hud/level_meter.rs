use leptos::prelude::*;
use snake_core::Event;

use crate::components::board::PerGame;
use crate::components::ui::{Each, LiveText};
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
                Event::Levelled(level) => Some(usize::from(level)),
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
            <Each of=just_reached let:_level>
                <i class="level-up" />
            </Each>
        </PerGame>
    }
}
