use leptos::prelude::*;
use snake_core::{Bonus, Game};

use super::Look;
use crate::components::board::art;
use crate::components::board::treat::{Countdown, Treat};
use crate::state::Scene;

pub const LOOK: Look = Look {
    on_top: Some(|scene| view! { <Star scene /> }.into_any()),
    ..Look::plain(include_str!("art/bonus.svg"))
};

#[component]
fn Star(scene: Scene) -> impl IntoView {
    let bonus = scene.of(Game::bonus);
    let steps_left = Signal::derive(move || bonus.get().map_or(0, Bonus::steps_left));
    view! {
        <For each=move || bonus.get() key=|bonus| bonus.cell() let:bonus>
            <Treat cell=bonus.cell() kind="bonus" scene>
                <div class="art" inner_html=art::STAR />
                <Countdown steps_left of=bonus.lifetime() />
            </Treat>
        </For>
    }
}
