use leptos::prelude::*;
use snake_core::Twist;
use snake_session::setup::View;

use super::drawing::Board;
use super::outfit::{use_glides, use_outfit};
use crate::state::use_demo;

/// A small game that plays by itself, in the player's skin.
#[component]
pub fn Preview(#[prop(default = None)] twist: Option<Twist>) -> impl IntoView {
    let glides = use_glides();
    let scene = use_demo(twist, glides);
    view! {
        <div class="preview" aria-hidden="true">
            <Board scene view=View::Flat outfit=use_outfit(scene) glides />
        </div>
    }
}
