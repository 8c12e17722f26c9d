use leptos::prelude::*;

use crate::components::board::{TwistCounter, TwistLook};
use crate::components::ui::LiveText;
use crate::state::BoardContext;
use crate::text::tr;

/// What a lone snake holds under each twist that gives it something.
#[component]
pub fn TwistCounters(board: BoardContext) -> impl IntoView {
    let figure = move |TwistCounter { label_key, count }| {
        let held = Memo::new(move |_| board.snakes.get().iter().flatten().map(count).sum::<u32>());
        view! {
            <div class="counter">
                <dt>{tr(label_key)}</dt>
                <dd><LiveText text=move || held.get().to_string() /></dd>
            </div>
        }
    };
    move || {
        let rules = board.rules.get();
        let twists = rules.twists().iter().filter(|_| !rules.is_party());
        twists
            .filter_map(|twist| TwistLook::of(twist).counter)
            .map(figure)
            .collect_view()
    }
}
