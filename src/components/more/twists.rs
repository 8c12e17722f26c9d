use leptos::prelude::*;
use snake_core::Twist;
use snake_session::setup::{Setting, Setup};

use crate::components::board::{Look, Preview};
use crate::components::ui::Pick;
use crate::state::setting;
use crate::text::{Named, tr, tr_with};

/// The twists as pictures, beside a small game that shows the one in focus.
#[component]
pub fn TwistPicker(setup: Signal<Setup>) -> impl IntoView {
    let choose = setting(Setting::Twists);
    let first = setup.get_untracked().twists.iter().next();
    let (in_focus, set_in_focus) = signal(first.unwrap_or(Twist::Wrap));
    let rival = move |twist| setup.get().twists.playable(false).excluding(twist);
    let note = move |twist| tr_with(move |t| t.twist_in_menu(twist, rival(twist)));
    let pick = move |&twist: &Twist| {
        view! {
            <Pick
                label=tr_with(move |t| twist.name(t))
                note=note(twist)
                checked=move || setup.get().twists.playable(false).has(twist)
                class:excluded=move || rival(twist).is_some()
                on_change=move |on| choose(setup.get().twists.choosing(twist, on))
                on:focusin=move |_| set_in_focus.set(twist)
                on:pointerenter=move |_| set_in_focus.set(twist)
            >
                <span class="scenelet" inner_html=Look::of(twist).picture />
            </Pick>
        }
    };

    view! {
        <div class="gallery">
            <For each=move || [in_focus.get()] key=|&twist| twist let:twist>
                <div class="exhibit" aria-hidden="true">
                    <Preview twist=Some(twist) />
                    <p>
                        <b>{tr_with(move |t| twist.name(t))}</b>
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
