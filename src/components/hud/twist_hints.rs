use leptos::prelude::*;
use snake_core::{Twist, Twists};

use crate::components::board::Look;
use crate::text::{Named, tr_with};

/// One line for each twist that is new to the player.
#[component]
pub fn TwistHints(hints: Signal<Twists>) -> impl IntoView {
    let hint = |twist: Twist| {
        view! {
            <p class="twist-hint">
                <span class="scenelet" aria-hidden="true" inner_html=Look::of(twist).picture />
                <span>
                    <b>{tr_with(move |t| twist.name(t))}</b>
                    " "
                    {tr_with(move |t| (t.twist)(twist).1)}
                </span>
            </p>
        }
    };
    move || hints.get().iter().map(hint).collect_view()
}
