use leptos::prelude::*;

use crate::state::Scene;

/// Builds its children afresh for each game. Foods are numbered within one game, so a list that is
/// keyed by them must not outlive it.
#[component]
pub fn PerGame(scene: Scene, children: ChildrenFn) -> impl IntoView {
    move || {
        scene.deal.track();
        children()
    }
}
