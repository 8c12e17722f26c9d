use leptos::prelude::*;
use snake_core::Twist;
use snake_session::progress::{MedalCategory, TWISTS_BY_MERIT};
use snake_session::settings::{GameSetup, SettingChange};

use crate::app_signal::AppSignal;
use crate::components::board::{Preview, TwistLook};
use crate::components::medals::{MedalDisc, MedalProgress};
use crate::components::ui::{Each, PictureChoice};
use crate::state::{RecordsContext, setting, use_records};
use crate::text::{Named, tr, tr_with};

/// The twists as pictures, beside a small game that shows the one in focus.
#[component]
pub fn TwistPicker(setup: AppSignal<GameSetup>) -> impl IntoView {
    let RecordsContext { records, .. } = use_records();
    let choose = setting(SettingChange::Twists);
    let first = setup.get_untracked().twists.iter().next();
    let (in_focus, set_in_focus) = signal(first.unwrap_or(TWISTS_BY_MERIT[0]));
    let rival = move |twist| setup.get().twists.playable(false).excluding(twist);
    // A finger chooses without hovering first, so the reason has to outlast the change.
    let (dropped, set_dropped) = signal(None::<(Twist, Twist)>);
    let note = move |twist| {
        let dropped = move || {
            dropped
                .get()
                .filter(|&(by, _)| by == twist)
                .map(|(_, rival)| rival)
        };
        tr_with(move |t| t.twist_in_menu(twist, rival(twist).or(dropped())))
    };
    let toggle = move |twist, on| {
        set_dropped.set(rival(twist).map(|rival| (twist, rival)));
        set_in_focus.set(twist);
        choose(setup.get().twists.choosing(twist, on));
    };
    let pick = move |&twist: &Twist| {
        let medal = Memo::new(move |_| records.read().medal_in(MedalCategory::Twist(twist)));
        view! {
            <PictureChoice
                label=tr_with(move |t| t.twist_label(twist))
                note=note(twist)
                checked=move || setup.get().twists.playable(false).has(twist)
                class:excluded=move || rival(twist).is_some()
                class:assist=twist == Twist::Zen
                on_change=move |on| toggle(twist, on)
                on:focusin=move |_| set_in_focus.set(twist)
                on:pointerenter=move |_| set_in_focus.set(twist)
            >
                <span class="twist-picture" inner_html=TwistLook::of(twist).picture />
                <MedalDisc medal />
            </PictureChoice>
        }
    };

    let pane = move |index: usize| {
        let twist = TWISTS_BY_MERIT[index];
        view! {
            <div class="preview-pane" aria-hidden="true">
                <Preview twist=Some(twist) />
                <p>
                    <b>{tr_with(move |t| twist.name(t))}</b>
                    {note(twist)}
                    <MedalProgress category=MedalCategory::Twist(twist) />
                </p>
            </div>
        }
    };

    view! {
        <div class="gallery">
            <Each of=move || TWISTS_BY_MERIT.iter().position(|&twist| twist == in_focus.get()) children=pane />
            <fieldset class="picks twists">
                <legend>{tr("modes-twists")}</legend>
                {TWISTS_BY_MERIT.iter().map(pick).collect_view()}
            </fieldset>
        </div>
    }
}
