use leptos::prelude::*;
use snake_core::Twist;

use crate::components::board::Preview;
use crate::components::ui::Pick;
use crate::state::Play;
use crate::text::{Named, tr};

const PICTURES: [&str; Twist::ALL.len()] = [
    include_str!("../art/wrap.svg"),
    include_str!("../art/maze.svg"),
    include_str!("../art/bricks.svg"),
    include_str!("../art/portals.svg"),
    include_str!("../art/bonus.svg"),
    include_str!("../art/zen.svg"),
    include_str!("../art/flip.svg"),
    include_str!("../art/lace.svg"),
    include_str!("../art/mice.svg"),
    include_str!("../art/lantern.svg"),
    include_str!("../art/keys.svg"),
    include_str!("../art/crates.svg"),
    include_str!("../art/rot.svg"),
    include_str!("../art/lasso.svg"),
    include_str!("../art/drill.svg"),
    include_str!("../art/bank.svg"),
];

pub fn twist_picture(twist: Twist) -> &'static str {
    twist.entry(&PICTURES).unwrap_or_default()
}

/// The twists as pictures, beside a small game that shows the one in focus.
#[component]
pub fn TwistPicker() -> impl IntoView {
    let play = expect_context::<Play>();
    let first = play.setup.get_untracked().twists.iter().next();
    let (in_focus, set_in_focus) = signal(first.unwrap_or(Twist::Wrap));
    let rival = move |twist| play.setup.get().twists.playable(false).excluding(twist);
    let note = move |twist| tr(move |t| t.twist_in_menu(twist, rival(twist)));
    let pick = move |&twist: &Twist| {
        view! {
            <Pick
                label=tr(move |t| twist.name(t))
                note=note(twist)
                checked=move || play.setup.get().twists.playable(false).has(twist)
                class:excluded=move || rival(twist).is_some()
                on_change=move |on| {
                    play.change_setup(|it| it.twists = it.twists.choosing(twist, on))
                }
                on:focusin=move |_| set_in_focus.set(twist)
                on:pointerenter=move |_| set_in_focus.set(twist)
            >
                <span class="scenelet" inner_html=twist_picture(twist) />
            </Pick>
        }
    };

    view! {
        <div class="gallery">
            <For each=move || [in_focus.get()] key=|&twist| twist let:twist>
                <div class="exhibit" aria-hidden="true">
                    <Preview twist=Some(twist) />
                    <p>
                        <b>{tr(move |t| twist.name(t))}</b>
                        {note(twist)}
                    </p>
                </div>
            </For>
            <fieldset class="picks">
                <legend>{tr(|t| t.twists_title)}</legend>
                {Twist::ALL.iter().map(pick).collect_view()}
            </fieldset>
        </div>
    }
}
