use leptos::prelude::*;
use snake_core::Twist;
use snake_session::intent::{Intent, RoomIntent};
use snake_session::screens::RoomView;
use snake_session::settings::{BoardChoice, SettingChange};

use crate::components::board::TwistLook;
use crate::components::modes::{BoardSelect, DifficultySelect};
use crate::components::ui::{LiveText, PictureChoice};
use crate::state::use_send;
use crate::text::{Explained, Named, tr, tr_with};

#[component]
pub fn RulePicker(room: Memo<RoomView>) -> impl IntoView {
    let (send, setup) = (use_send(), Signal::derive(move || room.read().setup));
    let choose = move |setting| send(Intent::Room(RoomIntent::Rule(setting)));
    let pick = move |&twist: &Twist| {
        view! {
            <PictureChoice
                label=tr_with(move |t| twist.name(t))
                checked=move || setup.get().twists.has(twist)
                on_change=move |on| {
                    choose(SettingChange::Twists(setup.get().twists.choosing(twist, on)))
                }
                attr:title=tr_with(move |t| twist.note(t))
            >
                <span class="twist-picture" inner_html=TwistLook::of(twist).picture />
            </PictureChoice>
        }
    };

    view! {
        <div class="pairs">
            <DifficultySelect
                setup
                on_change=move |difficulty| choose(SettingChange::Difficulty(difficulty))
            />
            <BoardSelect
                setup
                presets=&BoardChoice::OF_ROOMS
                on_change=move |board| choose(SettingChange::Board(board))
            />
        </div>
        <fieldset class="picks">
            <legend class="unseen">{tr("modes-twists")}</legend>
            {Twist::ALL.iter().filter(|twist| !twist.is_solo()).map(pick).collect_view()}
        </fieldset>
    }
}

/// The rules that the host has chosen, as everybody else sees them.
#[component]
pub fn RulesShown(room: Memo<RoomView>) -> impl IntoView {
    let rules = Memo::new(move |_| room.read().rules);
    let shown = |twist: Twist| {
        view! {
            <li class="twist-hint">
                <span
                    class="twist-picture"
                    aria-hidden="true"
                    inner_html=TwistLook::of(twist).picture
                />
                <p>
                    <b>{tr_with(move |t| twist.name(t))}</b>
                    {tr_with(move |t| twist.note(t))}
                </p>
            </li>
        }
    };
    let rules_name = tr_with(move |t| {
        rules
            .get()
            .map(|rules| t.rules_name(&rules))
            .unwrap_or_default()
    });

    view! {
        <p class="row"><LiveText text=rules_name /></p>
        <ul class="rules-shown">
            {move || rules.get().map(|rules| rules.twists().iter().map(shown).collect_view())}
        </ul>
    }
}
