use leptos::html;
use leptos::prelude::*;

use crate::play::Play;
use crate::reactive::{context, derive, effect};
use crate::setup::View;

/// A card over the board that keeps clear of the snake's head.
///
/// The card takes the focus rather than one of its buttons, which a mashed key would press.
#[component]
pub fn Overlay(title: Signal<String>, look: &'static str, children: Children) -> impl IntoView {
    let play = context::<&Play>();
    let card = NodeRef::<html::Div>::new();
    effect(move || _ = card.get().map(|card| card.focus()));
    let side = move || {
        let size = play.scene.rules.read().size();
        let head = play
            .scene
            .snakes
            .read()
            .iter()
            .flatten()
            .next()
            .map(|snake| snake.head());
        let is_high = head.is_some_and(|head| match play.view() {
            View::Flat => head.y() < size.rows() / 2,
            View::Isometric => head.x() + head.y() < (size.cols() + size.rows()) / 2,
        });
        String::from(if is_high { "bottom" } else { "top" })
    };
    view! {
        <div class="overlay" data-side=derive(side)>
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
