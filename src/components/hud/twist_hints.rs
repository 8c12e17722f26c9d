use leptos::prelude::*;

use crate::components::more::twist_picture;
use crate::state::Play;
use crate::text::{Named, tr};

/// One line for each twist that is new to the player.
#[component]
pub fn TwistHints() -> impl IntoView {
    let Play { hints, .. } = expect_context();
    let hint = |twist: snake_core::Twist| {
        view! {
            <p class="twist-hint">
                <span class="scenelet" aria-hidden="true" inner_html=twist_picture(twist) />
                <span>
                    <b>{tr(move |t| twist.name(t))}</b>
                    " "
                    {tr(move |t| t.twist_note(twist))}
                </span>
            </p>
        }
    };
    move || hints.get().iter().map(hint).collect_view()
}
