use leptos::html;
use leptos::prelude::*;
use snake_session::setup::View;

use crate::platform::focus;
use crate::state::Play;

/// A card over the board that keeps clear of the snake's head.
#[component]
pub fn Overlay(title: Signal<String>, look: &'static str, children: Children) -> impl IntoView {
    let Play { scene, view, .. } = expect_context();
    // The card takes the focus rather than one of its buttons, which a mashed key would press.
    // Whoever is moving through a replay keeps it.
    let card = NodeRef::<html::Div>::new();
    card.on_load(|card| {
        if !focus::is_on(".watch-bar *") {
            _ = card.focus();
        }
    });
    let side = move || {
        let size = scene.rules.read().size();
        let head = scene
            .snakes
            .read()
            .iter()
            .flatten()
            .next()
            .map(|it| it.head());
        let is_high = head.is_some_and(|head| match view.get() {
            View::Flat => head.y() < size.rows() / 2,
            View::Isometric => head.x() + head.y() < (size.cols() + size.rows()) / 2,
        });
        if is_high { "bottom" } else { "top" }
    };

    view! {
        <div class="overlay" data-side=side>
            <div
                class=format!("card {look}")
                role="dialog"
                aria-label=title
                tabindex="-1"
                node_ref=card
            >
                <h2>{title}</h2>
                {children()}
            </div>
        </div>
    }
}
