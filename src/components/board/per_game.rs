use leptos::prelude::*;

use crate::state::Scene;

/// Builds its children afresh for each game.
///
/// A `<For>` keeps a little of every row that it ever had, until it goes itself. One whose rows come
/// and go in play must therefore not outlive the game.
#[component]
pub fn PerGame(scene: Scene, children: ChildrenFn) -> impl IntoView {
    move || {
        scene.rules.track();
        children()
    }
}
