use leptos::prelude::*;

use crate::components::board::{Look, Stock};
use crate::state::Scene;
use crate::text::tr;

/// What a lone snake holds under each twist that gives it something.
#[component]
pub fn Stocks(scene: Scene) -> impl IntoView {
    let figure = move |Stock { label, count }| {
        let held = Memo::new(move |_| scene.snakes.get().iter().flatten().map(count).sum::<u32>());
        view! {
            <div class="stock">
                <dt>{tr(label)}</dt>
                <dd prop:textContent=held />
            </div>
        }
    };
    move || {
        let rules = scene.rules.get();
        let twists = rules.twists().iter().filter(|_| !rules.is_party());
        twists
            .filter_map(|it| Look::of(it).stock)
            .map(figure)
            .collect_view()
    }
}
