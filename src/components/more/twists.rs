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
];

/// The twists as pictures, beside a small game that shows the one in focus.
#[component]
pub fn TwistPicker() -> impl IntoView {
    let play = expect_context::<Play>();
    let first = play.setup.get_untracked().twists.iter().next();
    let (in_focus, set_in_focus) = signal(first.unwrap_or(Twist::Wrap));
    let note = |twist: Twist| tr(move |t| twist.entry(&t.twist_notes).unwrap_or_default());
    let pick = move |(&twist, picture): (&Twist, &'static str)| {
        view! {
            <Pick
                label=tr(move |t| twist.name(t))
                note=note(twist)
                checked=move || play.setup.get().twists.has(twist)
                on_change=move |on| play.change_setup(|it| it.twists = it.twists.with(twist, on))
                on:focusin=move |_| set_in_focus.set(twist)
                on:pointerenter=move |_| set_in_focus.set(twist)
            >
                <span class="scenelet" inner_html=picture />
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
                {Twist::ALL.iter().zip(PICTURES).map(pick).collect_view()}
            </fieldset>
        </div>
    }
}
